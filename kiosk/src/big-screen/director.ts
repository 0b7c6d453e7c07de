/** Chooses what a big screen shows. It knows no game, and has no queue: what cannot be shown at once is left out. */
import type { Sound } from './sound';

/** In milliseconds, as is every time here. */
export const STALE_AFTER = 3000;
/** The least time between cuts, which keeps flashes under three a second. */
export const SETTLE = 700;
/** The floor is seen for this long after a cut, unless the next is notable or outranks it. */
export const REST = 2500;
export const LULL_AFTER = 20_000;
/** Where the floor is the stage, it is seen whole for longer between cuts, and for this many times a card's length. */
export const STAGE_REST = 5000;
const STAGE_SHARE = 9;

/** A higher rank interrupts a lower. From `notable` up, so does a newer moment of the same rank. */
export const Rank = { minor: 1, routine: 2, notable: 3, headline: 4 } as const;

/** Something in a game that is worth a cut. */
export interface Moment<Scene> {
  key: string;
  /** The game time at which it happened, or will. */
  at: number;
  length: number;
  rank: number;
  scene: Scene;
  sound?: Sound;
  /** False once it has been undone. */
  stands: () => boolean;
}

export interface Shot<Scene> extends Moment<Scene> {
  began: number;
}

/** Something to fill a lull with. */
export interface Filler<Card> {
  card: Card;
  length: number;
}

export interface Offer<Scene, Card> {
  moments: Moment<Scene>[];
  fillers: Filler<Card>[];
  /** While the desk has the screen, only headlines are cut to. */
  isCued: boolean;
  /** When something last happened that ends a lull without being worth a cut. */
  stirredAt: number;
  /** While play goes on upon a floor that the cuts leave in sight. */
  isStaged: boolean;
}

export class Director<Scene, Card> {
  shot: Shot<Scene> | undefined;
  lull: (Filler<Card> & { began: number }) | undefined;
  #cutAt = -Infinity;
  #restedFrom = -Infinity;
  #lastRank = 0;
  #quietFrom: number | undefined;
  /** When the floor will have made up for the last card. */
  #repaidAt = -Infinity;
  /** The keys of the moments on offer that have had their turn. */
  #spent: string[] = [];
  /** The least recently shown first. */
  #cardsShown: Card[] = [];

  direct(now: number, offer: Offer<Scene, Card>): void {
    // After the hub restarts, its clock can be behind what the screen last heard.
    if (now < this.#cutAt - STALE_AFTER) [this.shot, this.#cutAt, this.#restedFrom] = [undefined, -Infinity, -Infinity];
    this.#cut(now, offer);
    this.#fill(now, offer);
  }

  #cut(now: number, { moments, isCued, isStaged }: Offer<Scene, Card>): void {
    const isAllowed = ({ rank }: Moment<Scene>): boolean => !isCued || rank >= Rank.headline;
    const on = this.shot;
    const goesOn = on && now < on.began + on.length && on.stands() && isAllowed(on);
    const isReady = (moment: Moment<Scene>): boolean => {
      const isPressing = moment.rank >= Rank.notable || moment.rank > this.#lastRank;
      if (!goesOn) return isPressing || (!on && now - this.#restedFrom >= (isStaged ? STAGE_REST : REST));
      return moment.rank > on.rank || (moment.rank === on.rank && on.rank >= Rank.notable && moment.at >= on.at);
    };
    this.#spent = this.#spent.filter((key) => moments.some((moment) => moment.key === key));
    const [next] = moments
      .filter(({ key, at }) => at <= now + SETTLE && now - at <= STALE_AFTER && !this.#spent.includes(key))
      .filter((moment) => isAllowed(moment) && isReady(moment))
      .sort((a, b) => b.rank - a.rank || b.at - a.at);

    if (next && now - this.#cutAt >= SETTLE) {
      [this.shot, this.#cutAt, this.#lastRank] = [{ ...next, began: now }, now, next.rank];
      this.#spent.push(next.key);
    } else if (on && !goesOn) {
      [this.shot, this.#cutAt, this.#restedFrom] = [undefined, now, now];
    }
  }

  #fill(now: number, { fillers, isCued, stirredAt, isStaged }: Offer<Scene, Card>): void {
    const { lull } = this;
    if (lull) this.#repaidAt = isStaged ? now + STAGE_SHARE * Math.min(lull.length, now - lull.began) : -Infinity;
    const isOver =
      lull &&
      (now >= lull.began + lull.length || stirredAt > lull.began || !fillers.some(({ card }) => card === lull.card));
    if (this.shot || isCued || isOver) [this.lull, this.#quietFrom] = [undefined, now];
    this.#quietFrom = Math.min(now, Math.max(this.#quietFrom ?? now, stirredAt));
    if (this.lull || now - this.#quietFrom < LULL_AFTER || (isStaged && now < this.#repaidAt)) return;
    const [next] = [...fillers].sort((a, b) => this.#cardsShown.indexOf(a.card) - this.#cardsShown.indexOf(b.card));
    if (!next) return;
    this.lull = { ...next, began: now };
    this.#cardsShown = [...this.#cardsShown.filter((card) => card !== next.card), next.card];
  }
}
