import { markSaved, type DraftCopy } from './draft.svelte';
import type { Accepted } from './generated';
import type { Live } from './live.svelte';
import { pause } from './pause';
import { api, explain, HubError, randomKey } from './request';
import { recall, remember } from './storage';

/** A tap is tried for this long. After that the floor has moved on, and the hub refuses it too. */
const SHELF_LIFE = 10_000;
const RETRY_AFTER = 400;

/**
 * - `sending`: it is still being tried.
 * - `doubtful`: no answer came, and the hub will be asked what became of it.
 * - `unplayed`: it waits for its user to play or drop it.
 * - `played`: it had been in doubt.
 */
export type Fate = 'sending' | 'doubtful' | 'unplayed' | 'refused' | 'played';

/** A tap with one of these may still be played. */
export const UNSENT: Fate[] = ['sending', 'doubtful', 'unplayed'];

export interface Tap {
  id: string;
  command: object;
  /** A tap without any is neither listed nor kept. */
  words: string | undefined;
  /** The typed text that it saves. */
  draft?: DraftCopy | undefined;
  fate: Fate;
  /** Why it was refused. */
  reason?: string;
  /** How often it has been played afresh. Each time has its own key, which two tabs of one browser agree on. */
  attempt: number;
  /** By this device's clock, and by the game's. */
  sendUntil: number;
  decideBy: number;
}

/** The taps that the hub has not acknowledged, oldest first. They go in order, each once, and outlast the page. */
export class Outbox {
  taps = $state<Tap[]>([]);
  /** The `id` of the last tap that was made here. */
  latest = '';
  /** Hears of each tap that the hub has played. */
  onplayed: ((tap: Tap, accepted: Accepted) => void) | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  readonly #name: string;

  constructor(readonly live: Live) {
    this.#name = `outbox ${live.id} ${live.pass?.grant.role} ${live.pass?.grant.seat}`;
    this.taps = recall<Tap[]>(this.#name, []);
    for (const tap of this.taps) {
      if (tap.fate === 'sending') this.#enqueue(tap, { wasTried: true }).catch(() => undefined);
      else void this.#inquire(tap);
    }
  }

  /** Whether a tap is on its way, so that the screen may not show its outcome yet. */
  get isSending(): boolean {
    return this.taps.some(({ fate }) => fate === 'sending');
  }

  add(made: Pick<Tap, 'command' | 'words' | 'draft'>): Tap {
    const tap = $state<Tap>({ ...made, id: randomKey(), fate: 'unplayed', attempt: 0, sendUntil: 0, decideBy: 0 });
    if (tap.words !== undefined) this.taps.push(tap);
    this.latest = tap.id;
    this.#update(tap, {});
    return tap;
  }

  /** Answers once the screen shows what came of it. If it fails, the tap stays in the list with its fate. */
  send(tap: Tap, urgent = false): Promise<Accepted> {
    const [sendUntil, decideBy] = [Date.now() + SHELF_LIFE, Math.round(this.live.now + SHELF_LIFE)];
    this.#update(tap, { fate: 'sending', attempt: tap.attempt + 1, sendUntil, decideBy });
    return this.#enqueue(tap, { urgent });
  }

  remove(...gone: Tap[]): void {
    const isKept = (tap: Tap): boolean => gone.every(({ id }) => id !== tap.id);
    this.taps = this.taps.filter(isKept);
    remember(this.#name, recall<Tap[]>(this.#name, []).filter(isKept));
  }

  /** It writes only this tap, since another tab may have taps of its own. */
  #update(tap: Tap, change: Partial<Tap>): void {
    Object.assign(tap, change);
    if (tap.words === undefined) return;
    const stored = recall<Tap[]>(this.#name, []);
    const place = stored.findIndex(({ id }) => id === tap.id);
    stored[place < 0 ? stored.length : place] = tap;
    remember(this.#name, stored);
  }

  async #enqueue(tap: Tap, { urgent = false, wasTried = false }): Promise<Accepted> {
    const delivery = (urgent ? Promise.resolve() : this.#queue).then(() => this.#deliver(tap, wasTried));
    this.#queue = Promise.allSettled([this.#queue, delivery]).then(() => undefined);
    const accepted = await delivery;
    // Until the feed brings it, the screen still invites the same tap.
    while (this.live.view.seq < accepted.seq && this.live.isFresh && Date.now() < tap.sendUntil) await pause(20);
    markSaved(tap.draft);
    this.onplayed?.(tap, accepted);
    this.remove(tap);
    return accepted;
  }

  async #deliver(tap: Tap, wasTried: boolean): Promise<Accepted> {
    for (; Date.now() < tap.sendUntil; await pause(RETRY_AFTER)) {
      try {
        return await this.#post(tap, tap.decideBy);
      } catch (error) {
        wasTried = true;
        if (this.#noteFailure(tap, error)) throw error;
      }
    }
    this.#update(tap, { fate: wasTried ? 'doubtful' : 'unplayed' });
    void this.#inquire(tap);
    throw new HubError(0, 'unanswered', 'The hub did not answer in time, so this screen has stopped trying.');
  }

  /** The same key, with no time left to play it in, gets the first answer if there was one, and else a refusal. */
  async #inquire(tap: Tap): Promise<void> {
    for (; tap.fate === 'doubtful'; await pause(RETRY_AFTER)) {
      if (!this.live.isFresh) continue;
      try {
        const accepted = await this.#post(tap, 0);
        markSaved(tap.draft);
        this.onplayed?.(tap, accepted);
        this.#update(tap, { fate: 'played' });
      } catch (error) {
        if (!isTooBusy(error)) this.#noteFailure(tap, error);
      }
    }
  }

  /** Says whether the hub answered. */
  #noteFailure(tap: Tap, error: unknown): boolean {
    if (error instanceof HubError && error.status === 0) return false;
    const isLate = error instanceof HubError && error.code === 'stale';
    this.#update(tap, isLate || isTooBusy(error) ? { fate: 'unplayed' } : { fate: 'refused', reason: explain(error) });
    return true;
  }

  #post({ id, attempt, command }: Tap, decideBy: number): Promise<Accepted> {
    return api(`/games/${this.live.id}/commands`, {
      token: this.live.pass?.token,
      body: command,
      headers: { 'Idempotency-Key': `${id}.${attempt}`, 'Decide-By': String(decideBy) },
    });
  }
}

const isTooBusy = (error: unknown): boolean => error instanceof HubError && error.status >= 429;
