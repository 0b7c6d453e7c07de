import { getContext, setContext, untrack } from 'svelte';
import type { Line } from '../../api/generated';
import { useLive, type Live } from '../../api/live.svelte';
import { recall, remember } from '../../api/storage';
import { announce } from '../announce';
import { onShortcut } from '../shortcut';
import { digest } from './digest';

export type Pace = 'everything' | 'highlights' | 'summary' | 'off';

/** What a game supplies, to be followed by ear. */
export interface Narration<State = never> {
  /** The kinds of line that matter most. */
  highlights: string[];
  /** How things stand, with no secret in it. `seat` is the listener's, if they play. */
  standing: (game: State, seat: string | undefined, now: number) => string;
  /** Whether everybody acts at once, so that a player has no time to hear it all. */
  isRealTime?: boolean;
}

/** A page cannot tell when a screen reader has finished, so it allows for about 200 words a minute. */
const MILLIS_PER_CHARACTER = 50;
const BREATH = 1000;
const SUMMARY_EVERY = 60_000;
/** In characters: ten seconds of speech, or a rival's whole turn. */
const [ROOM, ROOM_FOR_A_TURN] = [200, 1000];

/** Tells a screen reader of the feed's new lines, at the pace that this device has chosen. */
export class Narrator {
  #pace = $state<Pace>('off');
  #waiting: Line[] = [];
  #rest: ReturnType<typeof setTimeout> | undefined;
  readonly #seat: string | undefined;

  constructor(
    readonly live: Live,
    readonly narration: Narration,
  ) {
    this.#seat = live.pass?.grant.seat;
    this.#pace = recall(this.#memory, this.#seat && narration.isRealTime ? 'highlights' : 'everything');

    let heard = live.view.seq;
    let wasConnected = false;
    let hasMissed = false;
    $effect(() => {
      const { view, connected } = live;
      const lines = view.feed.filter(({ seq }) => seq > heard);
      // What comes while the link is being made is a backlog, and one sentence stands for it.
      hasMissed ||= !wasConnected && live.lapses > 0 && lines.length > 0;
      untrack(() => {
        if (connected && wasConnected) this.#hear(lines);
        else if (!connected) this.#waiting = [];
        else if (hasMissed && this.#pace !== 'off') this.#say(`Back with the game. ${this.standing}`);
      });
      [heard, wasConnected] = [view.seq, connected];
      hasMissed &&= !connected;
    });
    $effect(() => onShortcut('S', () => announce(this.standing, 'assertive')));
    $effect(() => () => clearTimeout(this.#rest));
  }

  get pace(): Pace {
    return this.#pace;
  }

  set pace(pace: Pace) {
    remember(this.#memory, (this.#pace = pace));
    clearTimeout(this.#rest);
    [this.#waiting, this.#rest] = [[], undefined];
  }

  get standing(): string {
    return this.narration.standing(this.live.state as never, this.#seat, this.live.now);
  }

  /** Says at once what is waiting, unless the pace is a summary. */
  catchUp(): void {
    if (this.#pace !== 'summary') this.#speak();
  }

  get #memory(): string {
    return this.#seat ? `pace of a ${this.live.view.ruleset} player` : 'pace';
  }

  #isHighlight = ({ kind, seat, text }: Line): boolean => {
    const me = this.live.players[this.#seat ?? ''];
    return (
      this.narration.highlights.includes(kind) ||
      (!!this.#seat && seat === this.#seat) ||
      (!!me && text.includes(me.name))
    );
  };

  #hear(lines: Line[]): void {
    if (this.#pace === 'off') return;
    this.#waiting.push(...lines.filter((line) => this.#pace !== 'highlights' || this.#isHighlight(line)));
    const isOwn = this.#seat && lines.some(({ seat }) => seat === this.#seat);
    if (!this.#rest || lines.some(({ kind }) => kind === 'victory' || kind === 'finale')) this.#speak();
    else if (isOwn) this.catchUp();
  }

  #speak(): void {
    // A line that has been undone or redacted while it waited is not said.
    const { feed } = this.live.view;
    const lines = this.#waiting.filter(({ seq, text }) => feed.some((it) => it.seq === seq && it.text === text));
    this.#waiting = [];
    if (lines.length === 0) return;
    const room = this.#seat && !this.narration.isRealTime ? ROOM_FOR_A_TURN : ROOM;
    if (this.#pace !== 'summary') this.#say(digest(lines, this.#isHighlight, room));
    else this.#say(`${digest(lines.filter(this.#isHighlight), () => false, ROOM)} ${this.standing}`.trim());
  }

  #say(text: string): void {
    announce(text);
    clearTimeout(this.#rest);
    this.#rest = setTimeout(
      () => {
        this.#rest = undefined;
        this.#speak();
      },
      this.#pace === 'summary' ? SUMMARY_EVERY : BREATH + text.length * MILLIS_PER_CHARACTER,
    );
  }
}

/** The page's one narrator. The outermost component that asks for it keeps it. */
export const useNarrator = (narration: Narration): Narrator =>
  getContext<Narrator | undefined>(Narrator) ?? setContext(Narrator, new Narrator(useLive(), narration));
