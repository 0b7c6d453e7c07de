import { api, explain, HubError, randomKey } from './api';
import type { Accepted, DeskCommand, Envelope, HouseCommand } from './generated';
import type { Live } from './live.svelte';
import { notices } from './notice.svelte';
import { pause } from './pause';
import { unsent, type Tap } from './unsent.svelte';

/** A tap is tried for this long. After that the floor has moved on, and the hub refuses it too. */
const SHELF_LIFE = 10_000;
const RETRY_AFTER = 400;
/** The same command again within this time is a finger that bounced. */
const BOUNCE = 350;

type Command<Own> = (Own | HouseCommand | DeskCommand) & Envelope;

interface Manner<Own> {
  /** It does not wait for the commands before it. */
  urgent?: boolean;
  /** By the code of a refusal, what to send then. */
  instead?: Record<string, Command<Own>>;
  /** Hears of its entry in the log, even if that takes an overruling. */
  onaccepted?: (accepted: Accepted) => void;
}

interface Outbox {
  queue: Promise<unknown>;
  latest?: { text: string; until: number };
}

const outboxes = new WeakMap<Live, Outbox>();

/**
 * Sends a game's commands in order, each once, and never a stale one. Failures go on the noticeboard, and
 * what the hub has not acknowledged is listed in `unsent`.
 */
export class Orders<Own extends { type: string } = never> {
  readonly #outbox: Outbox;

  constructor(readonly live: Live) {
    this.#outbox = outboxes.get(live) ?? { queue: Promise.resolve() };
    outboxes.set(live, this.#outbox);
  }

  get presides(): boolean {
    return this.live.pass?.grant.role === 'adjudicator' || this.live.pass?.grant.role === 'organiser';
  }

  get isOfficial(): boolean {
    return this.presides || this.live.pass?.grant.role === 'clerk';
  }

  /** Says whether the hub accepted it. */
  async send(command: Command<Own>, { urgent, instead, onaccepted }: Manner<Own> = {}): Promise<boolean> {
    if (!this.live.isFresh) {
      notices.show({ text: 'Not sent: this screen is catching up with the hub. Try again in a moment.' });
      unsent.add(command, 'unplayed');
      return false;
    }
    const outbox = this.#outbox;
    const tap = { text: JSON.stringify(command), until: Infinity };
    if (outbox.latest?.text === tap.text && Date.now() < outbox.latest.until) return false;
    outbox.latest = tap;
    const [tappedAt, decideBy] = [Date.now(), Math.round(this.live.now + SHELF_LIFE)];
    const listed = unsent.add(command, 'sending');
    const turn = urgent ? Promise.resolve() : outbox.queue;
    const delivery = turn.then(() => this.#deliver(command, listed, tappedAt, decideBy));
    outbox.queue = Promise.allSettled([outbox.queue, delivery]).then(() => undefined);
    try {
      const accepted = await delivery;
      onaccepted?.(accepted);
      tap.until = tappedAt + BOUNCE;
      notices.show(undefined);
      unsent.remove(listed, ...unsent.taps.filter(({ fate }) => fate === 'unplayed' || fate === 'played'));
      return true;
    } catch (error) {
      tap.until = 0;
      if (listed.fate === 'sending') unsent.remove(listed);
      const fallback = error instanceof HubError ? instead?.[error.code] : undefined;
      if (fallback) return this.send(fallback);
      const overrule = { label: 'Overrule', act: () => void this.send({ ...command, overrule: true }, { onaccepted }) };
      const isOverrulable = error instanceof HubError && error.isOverrulable;
      notices.show({ text: explain(error), ...(isOverrulable && { remedy: overrule }) });
      return false;
    }
  }

  /** For what happened on the floor: from an official it stands, whatever the record says. */
  enter(command: Own & Envelope): Promise<boolean> {
    return this.send(this.#asEntered(command));
  }

  preview<Outcome>(command: Own & Envelope): Promise<Outcome> {
    return api(`/games/${this.live.id}/preview`, { token: this.live.pass?.token, body: this.#asEntered(command) });
  }

  #asEntered(command: Own & Envelope): Own & Envelope {
    return this.isOfficial ? { ...command, overrule: true } : command;
  }

  async #deliver(body: unknown, tap: Tap, tappedAt: number, decideBy: number): Promise<Accepted> {
    const key = randomKey();
    const post = (by: number): Promise<Accepted> =>
      api(`/games/${this.live.id}/commands`, {
        token: this.live.pass?.token,
        body,
        headers: { 'Idempotency-Key': key, 'Decide-By': String(by) },
      });
    let wasTried = false;
    for (; Date.now() < tappedAt + SHELF_LIFE; await pause(RETRY_AFTER)) {
      try {
        return await post(decideBy);
      } catch (error) {
        if (error instanceof HubError && error.code === 'stale') tap.fate = 'unplayed';
        if (!isSilence(error)) throw error;
        wasTried = true;
      }
    }
    tap.fate = wasTried ? 'doubtful' : 'unplayed';
    if (wasTried) void this.#inquire(tap, () => post(0));
    throw new HubError(0, 'unanswered', 'The hub did not answer in time, so this screen has stopped trying.');
  }

  /** The same key, with no time left to play it in, gets the first answer if there was one, and else a refusal. */
  async #inquire(tap: Tap, ask: () => Promise<Accepted>): Promise<void> {
    for (; tap.fate === 'doubtful'; await pause(RETRY_AFTER)) {
      if (!this.live.isFresh) continue;
      tap.fate = await ask().then(
        () => 'played' as const,
        (error: unknown) =>
          error instanceof HubError && error.status >= 400 && error.status < 429 ? 'unplayed' : 'doubtful',
      );
    }
  }
}

const isSilence = (error: unknown): boolean => error instanceof HubError && error.status === 0;
