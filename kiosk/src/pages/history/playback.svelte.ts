import { parseGame } from '../../api/bidi';
import type { GameView, ReplayFrame, ReplayStep, Timeline } from '../../api/generated';
import type { Live } from '../../api/live.svelte';
import { HubError } from '../../api/request';

export const SPEEDS = [1, 4, 16, 64];

const TICK = 100;
/** In game time: a replay sits through no longer a silence, and gives no step less. */
const [LONGEST_STEP, SHORTEST_STEP] = [6000, 500];
/** Playing changes the picture less than three times a second, at any speed. */
const TICKS_A_FRAME = 4;
const TICKS_A_LOOK = 50;

/** Where a replay comes from: a hub, or a file. */
interface Source {
  timeline: () => Promise<Timeline>;
  frame: (seq: number) => Promise<ReplayFrame | undefined>;
}

/** A game's past, shown through a `Live` that has no socket. */
export class Playback {
  timeline = $state.raw<Timeline>();
  frame = $state.raw<ReplayFrame>();
  /** The step that is wanted. The frame follows as fast as the hub answers. */
  index = $state(0);
  isPlaying = $state(false);
  speed = $state(4);
  /** Why the hub will not show it. */
  refusal = $state.raw<HubError>();
  isLost = $state(false);

  /** Game time spent in this step. */
  #spent = 0;
  #ticks = 0;
  /** Which entry is on show, and as of which. */
  #shown = '';
  #isAsking = false;
  #isLooking = false;

  constructor(
    readonly live: Live,
    readonly source: Source,
  ) {}

  get steps(): ReplayStep[] {
    return this.timeline?.steps ?? [];
  }

  get last(): number {
    return Math.max(0, this.steps.length - 1);
  }

  /** The first step that shows an entry. */
  indexOf(seq: number): number {
    const index = this.steps.findIndex((step) => step.seq >= seq);
    return index < 0 ? this.last : index;
  }

  /** It starts at the entry that the address names. Gives the function that closes it. */
  open(): () => void {
    void this.#look(Number(location.hash.slice(1)) || 0);
    const timer = setInterval(() => this.#tick(), TICK);
    return () => clearInterval(timer);
  }

  go(index: number): void {
    [this.index, this.#spent, this.isPlaying] = [Math.max(0, Math.min(this.last, index)), 0, false];
    void this.#show();
  }

  toggle(): void {
    const wasPlaying = this.isPlaying;
    if (!wasPlaying && this.index === this.last) this.go(0);
    this.isPlaying = !wasPlaying;
    void this.#show();
  }

  #tick(): void {
    this.#ticks++;
    // The game may go on, be blanked, or have its past rewritten.
    if (this.#ticks % TICKS_A_LOOK === 0 && !document.hidden) void this.#look();
    if (this.isPlaying && !this.isLost && !this.refusal) this.#play();
    if (this.#ticks % TICKS_A_FRAME === 0 && !this.refusal) void this.#show();
  }

  #play(): void {
    this.#spent += TICK * this.speed;
    for (;;) {
      const [step, next] = [this.steps[this.index], this.steps[this.index + 1]];
      if (!step || !next) {
        this.isPlaying = false;
        return;
      }
      const length = Math.max(SHORTEST_STEP, Math.min(LONGEST_STEP, next.at - step.at));
      if (this.#spent < length) {
        if (this.frame?.view.seq === step.seq) this.live.now = Math.min(next.at, step.at + this.#spent);
        return;
      }
      this.#spent -= length;
      this.index++;
    }
  }

  async #look(start?: number): Promise<void> {
    if (this.#isLooking) return;
    this.#isLooking = true;
    const timeline = await this.#ask(this.source.timeline());
    this.#isLooking = false;
    if (!timeline) return;
    const seq = start ?? this.steps[this.index]?.seq ?? 0;
    [this.timeline, this.refusal] = [timeline, undefined];
    this.index = this.indexOf(seq);
    await this.#show();
  }

  /** One question at a time, so that a scrubbing thumb leaves no queue behind it. */
  async #show(): Promise<void> {
    const seq = this.steps[this.index]?.seq;
    const wanted = `${seq} ${this.timeline?.seq}`;
    if (seq === undefined || this.#isAsking || wanted === this.#shown) return;
    this.#isAsking = true;
    const frame = await this.#ask(this.source.frame(seq));
    this.#isAsking = false;
    if (!frame) return;
    [this.frame, this.#shown] = [frame, wanted];
    this.live.hold(parseGame(JSON.stringify(frame.view)) as GameView, frame.at);
    if (!this.isPlaying) await this.#show();
  }

  async #ask<T>(asked: Promise<T>): Promise<T | undefined> {
    try {
      const answer = await asked;
      this.isLost = false;
      return answer;
    } catch (error) {
      if (!(error instanceof HubError)) throw error;
      this.isLost = error.status === 0;
      // A busy hub is simply asked again.
      if (error.status >= 400 && error.status !== 429) this.refusal = error;
      return undefined;
    }
  }
}
