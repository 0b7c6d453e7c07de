import { awaitOutcome } from './double-tap';
import type { Draft, DraftCopy } from './draft.svelte';
import type { Accepted, DeskCommand, Envelope, HouseCommand, UndoOffer } from './generated';
import { useLive, type Live, type SharedState } from './live.svelte';
import { notices } from './notice.svelte';
import { Outbox, type Tap } from './outbox.svelte';
import { api, explain, HubError } from './request';
import type { Seen } from './saw';
import { inWords } from './tap-words';

type Command<Own> = (Own | HouseCommand | DeskCommand) & Omit<Envelope, 'saw'>;

export interface SendOptions<Own, State> {
  /** The part of the state that it relies on. If the hub no longer has that, it refuses the command. */
  saw?: Seen<State & SharedState> | undefined;
  /** The typed text that it saves, which is kept until the hub has it. */
  draft?: Pick<Draft<unknown>, 'save'>;
  /** Every tap counts, as with Buy. Otherwise the same command again, before it is answered, is the same tap. */
  repeats?: boolean;
  /** What the list of unsent taps calls it, where its fields would be unclear or secret. */
  words?: string;
  /** It does not wait for the commands before it. */
  urgent?: boolean;
  /** Nothing on the device may show that it was given, so it is neither listed nor kept. */
  anonymous?: boolean;
  /** By the code of a refusal, what to send then. */
  instead?: Record<string, Command<Own>>;
  /** Hears of its entry in the log, even if that takes an overruling. */
  onaccepted?: (accepted: Accepted) => void;
}

const outboxes = new WeakMap<Live, Outbox>();

/** Gives a game's commands through its outbox, and tells the user of any that fail. */
export class Sender<Own extends { type: string } = never, State = unknown> {
  readonly outbox: Outbox;

  constructor(readonly live: Live<State>) {
    this.outbox = outboxes.get(live) ?? new Outbox(live);
    outboxes.set(live, this.outbox);
  }

  get presides(): boolean {
    return this.live.pass?.grant.role === 'adjudicator' || this.live.pass?.grant.role === 'organiser';
  }

  get isOfficial(): boolean {
    return this.presides || this.live.pass?.grant.role === 'clerk';
  }

  /** The latest command, if this device may take it back. */
  get undoable(): UndoOffer | undefined {
    const { undo } = this.live.state;
    return undo?.undoable_by.some((role) => role === this.live.pass?.grant.role) ? undo : undefined;
  }

  /** Says whether the hub accepted it, once the screen shows the outcome. */
  send(command: Command<Own>, how: SendOptions<Own, State> = {}): Promise<boolean> {
    return how.draft?.save((copy) => this.#send(command, how, copy)) ?? this.#send(command, how);
  }

  /** For what happened on the floor: from an official it stands, whatever the record says. */
  enter(command: Own & Envelope, how?: SendOptions<Own, State>): Promise<boolean> {
    return this.send(this.#asEntered(command), how);
  }

  /** Takes back the entry that the user was shown. */
  undo({ seq, text }: { seq: number; text: string }, how?: SendOptions<Own, State>): Promise<boolean> {
    return this.send({ type: 'undo', seq }, { words: `Undo: ${text}`, ...how });
  }

  preview<Outcome>(command: Own & Envelope): Promise<Outcome> {
    return api(`/games/${this.live.id}/preview`, { token: this.live.pass?.token, body: this.#asEntered(command) });
  }

  #asEntered(command: Own & Envelope): Own & Envelope {
    return this.isOfficial ? { ...command, overrule: true } : command;
  }

  async #send(given: Command<Own>, how: SendOptions<Own, State>, draft?: DraftCopy): Promise<boolean> {
    const { outbox } = this;
    const text = JSON.stringify({ ...given, saw: how.saw });
    const same = how.repeats ? [] : outbox.taps.filter(({ command }) => JSON.stringify(command) === text);
    if (same.some((tap) => tap === outbox.taps.at(-1) && (tap.fate === 'sending' || tap.fate === 'doubtful')))
      return false;
    const earlierWordings = outbox.taps.filter((tap) => draft && tap.draft?.key === draft.key);
    outbox.remove(...[...same, ...earlierWordings].filter(({ fate }) => fate === 'unplayed' || fate === 'refused'));
    const words = how.anonymous ? undefined : this.#inWords(given, how.words);
    const isQueued = outbox.isSending;
    const tap = outbox.add({ command: JSON.parse(text) as object, words, draft });
    if (!this.live.isFresh) {
      const kept = how.anonymous ? '' : ' Your tap is kept, to play once it is back.';
      notices.show({ text: `Not sent: this screen has lost the hub.${kept}` });
      return false;
    }
    const earlierNotice = notices.current;
    const onshown = awaitOutcome();
    try {
      const accepted = await outbox.send(tap, how.urgent);
      onshown();
      how.onaccepted?.(accepted);
      if (notices.current === earlierNotice) notices.show(undefined);
      return true;
    } catch (error) {
      return this.#fail(tap, error, given, how, isQueued);
    }
  }

  #fail(
    tap: Tap,
    error: unknown,
    command: Command<Own>,
    how: SendOptions<Own, State>,
    wasQueued: boolean,
  ): Promise<boolean> | false {
    const fallback = error instanceof HubError ? how.instead?.[error.code] : undefined;
    // A notice is easily missed in a hurry, so a tap that others have followed stays in the list too.
    if (fallback || (tap.fate === 'refused' && tap.id === this.outbox.latest)) this.outbox.remove(tap);
    if (fallback) return this.send(fallback);
    const act = (): void => {
      this.outbox.remove(tap);
      void this.send({ ...command, overrule: true }, how);
    };
    const isOverrulable = error instanceof HubError && error.isOverrulable;
    const which = wasQueued && tap.words ? `${tap.words}. ` : '';
    notices.show({ text: which + explain(error), ...(isOverrulable && { remedy: { label: 'Overrule', act } }) });
    return false;
  }

  #inWords(command: Command<Own>, words: string | undefined): string {
    const nameOf = (seat: string): string | undefined => this.live.players[seat]?.name;
    const player = this.isOfficial && command.player !== undefined ? nameOf(command.player) : undefined;
    return (player === undefined ? '' : `${player}: `) + (words ?? inWords(command, nameOf));
  }
}

/** For a component that serves every game. */
export const useSender = <Own extends { type: string } = never, State = unknown>(): Sender<Own, State> =>
  new Sender(useLive() as Live<State>);
