import type { CommissionView, FanTap, FanView } from '../../api/generated';
import type { Live } from '../../api/live.svelte';
import { notices } from '../../api/notice.svelte';
import { api, explain, HubError, randomKey, type Call } from '../../api/request';
import { recall, remember } from '../../api/storage';

/** Longer than a mirror waits for the hub. */
const TAP_TIMEOUT = 15_000;
const PHOTO_TIMEOUT = 60_000;
/** The hub hears four a second. */
const BETWEEN_CHEERS = 260;
/** Cheers that come faster wait their turn, for this long at most. */
const CHEERS_WAIT = 5000;
/** A whole hall must not ask in the same instant. */
const SCATTER = 1500;
const WHILE_WAITING = 4000;
const UNANSWERED = 'The hub did not answer, so that may not have been saved. Try again.';

/** This device, as one of a game's crowd. */
export class Fan {
  me = $state.raw<FanView>();
  /** The taps that the hub has yet to save. They go in order. */
  #sending = $state.raw<string[]>([]);
  #queue: Promise<unknown> = Promise.resolve();
  readonly #key = recall('fan', randomKey());
  #asked = 0;
  #nextCheerAt = 0;

  constructor(readonly live: Live) {
    remember('fan', this.#key);
    live.followShow();
    // Its standing changes when a prediction of its own closes, when it is called up, and after a lapse.
    const news = $derived(
      [
        Object.keys(this.me?.predictions ?? {}).filter((id) => !live.show?.forecasts[id]),
        this.commission?.title,
        this.me?.predictions['winner'] && live.show?.prophets[0]?.points,
        live.lapses,
      ].join(),
    );
    $effect(() => {
      const timer = setTimeout(() => void this.#refresh(), news && this.#asked > 0 ? Math.random() * SCATTER : 0);
      return () => clearTimeout(timer);
    });
    $effect(() => {
      if (!this.me?.would_scribe && this.me?.offerings.every(({ approved }) => approved)) return;
      const timer = setInterval(() => void this.#refresh(), WHILE_WAITING);
      return () => clearInterval(timer);
    });
  }

  get commission(): CommissionView | undefined {
    return Object.values(this.live.show?.commissions ?? {}).find(({ fan }) => fan && fan === this.me?.number);
  }

  isSending(tap: FanTap): boolean {
    return this.#sending.includes(JSON.stringify(tap));
  }

  /** Says whether the hub has saved it. */
  async tap(tap: FanTap): Promise<boolean> {
    const text = JSON.stringify(tap);
    if (this.#sending.at(-1) === text) return false;
    notices.show(undefined);
    this.#sending = [...this.#sending, text];
    const saving = this.#queue.then(() => this.#tell('', { body: tap, timeout: TAP_TIMEOUT }));
    this.#queue = saving;
    return saving.finally(() => (this.#sending = this.#sending.slice(1)));
  }

  sendPhoto(photo: Blob): Promise<boolean> {
    return this.#tell('/photo', { body: photo, timeout: PHOTO_TIMEOUT });
  }

  /** Says whether it will be sent. */
  cheer(seat: string): boolean {
    if (!this.live.isFresh) notices.show({ text: 'Nobody can hear you: this page has lost the hub.' });
    const wait = Math.max(0, this.#nextCheerAt - Date.now());
    if (!this.live.isFresh || wait > CHEERS_WAIT) return false;
    this.#nextCheerAt = Date.now() + wait + BETWEEN_CHEERS;
    setTimeout(() => this.live.say({ cheer: seat, fan: this.#key }), wait);
    return true;
  }

  async #refresh(): Promise<void> {
    const asked = ++this.#asked;
    const me = await this.#ask('', {}).catch(() => undefined);
    if (me && asked === this.#asked) this.me = me;
  }

  async #tell(path: string, call: Call): Promise<boolean> {
    try {
      this.me = await this.#ask(path, call);
      // A refresh that is still out may have been read before this was saved.
      this.#asked++;
      return true;
    } catch (error) {
      notices.show({ text: error instanceof HubError && error.status === 0 ? UNANSWERED : explain(error) });
      void this.#refresh();
      return false;
    }
  }

  #ask(path: string, call: Call): Promise<FanView> {
    return api(`/games/${this.live.id}/crowd${path}`, { ...call, headers: { Fan: this.#key } });
  }
}
