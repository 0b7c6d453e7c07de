import type { Force, Forces, MorningtonCommand, MorningtonView, Sortie } from '../../hub/generated';
import type { Live } from '../../hub/live.svelte';
import { notices } from '../../hub/notice.svelte';
import type { Orders } from '../../hub/orders';
import { labelOf, legalFor, sizeOf, territoryOf } from '../game';
import type { Light } from '../parts/Territory.svelte';

export type FloorSheet =
  | {
      is: 'battle';
      player: string;
      from: string;
      to: string;
      forces?: Forces | undefined;
      onwalk?: (() => void) | undefined;
    }
  | { is: 'plant'; player: string; at: string }
  | { is: 'census' | 'terrain'; at: string }
  | { is: 'trade' | 'purse'; player: string }
  | { is: 'whose' };

/** A move half made on the map: whose it is, where from, and with what. What is legal comes from the hub. */
export class Hand {
  /** A player's own seat; or, for an official, the player last tapped. */
  player = $state<string>();
  from = $state<string>();
  /** Set once the steppers have been touched. */
  chosenUnits = $state.raw<Force>();
  /** Whose move was the last entered here, so that it can still be changed. */
  lastMover = $state<string>();
  sheet = $state.raw<FloorSheet>();

  constructor(
    readonly live: Live<MorningtonView>,
    readonly orders: Orders<MorningtonCommand, MorningtonView>,
  ) {
    this.player = live.pass?.grant.seat;
    this.#takeUpScanned();
    let lapses = live.lapses;
    // What was picked up before a sleep must not be put down after it. Typed words are kept.
    $effect(() => {
      if (live.lapses === lapses) return;
      lapses = live.lapses;
      this.drop();
      if (this.sheet?.is !== 'plant' && this.sheet?.is !== 'terrain') this.sheet = undefined;
    });
  }

  get followsUnits(): boolean {
    return this.live.state.options.tracking === 'units';
  }

  get sortie(): Sortie | undefined {
    return this.from === undefined ? undefined : legalFor(this.live.state, this.player)?.from[this.from];
  }

  /** Where the force in hand may go without a fight. */
  get moves(): string[] {
    const { expansions = [], realm = null } = this.sortie ?? {};
    return [
      ...expansions,
      ...((realm === null ? undefined : legalFor(this.live.state, this.player)?.realms[realm]) ?? []),
    ];
  }

  get units(): Force | undefined {
    return this.chosenUnits ?? this.sortie?.takes;
  }

  get lights(): Record<string, Light> {
    const lit = (ids: string[] | undefined, light: Light): [string, Light][] => (ids ?? []).map((id) => [id, light]);
    const ground = Object.keys(this.live.state.territories);
    // On a player's phone their own land stands out until they choose, and then where they can go.
    const aside = ground.filter((id) => this.sortie ?? (!this.orders.isOfficial && this.#isRivals(id)));
    return Object.fromEntries([
      ...lit(aside, 'dimmed'),
      ...lit(legalFor(this.live.state, this.player)?.claims, 'move'),
      ...lit(this.moves, 'move'),
      ...lit(this.sortie?.attacks, 'attack'),
      ...lit(this.from === undefined ? [] : [this.from], 'chosen'),
    ]);
  }

  drop(): void {
    this.from = this.chosenUnits = undefined;
  }

  /** An official names a player: to paint territories with, or because the record has the wrong holder. */
  choose(player: string | undefined): void {
    if (!this.followsUnits) this.drop();
    this.player = player;
  }

  tap(at: string): void {
    if (at === this.from) this.drop();
    else if (this.followsUnits) this.#tapWithUnits(at);
    else this.#tapWithHolders(at);
  }

  /** A territory's label sends its scanner here. The address is then tidied, so that a reload picks nothing up. */
  #takeUpScanned(): void {
    const at = Object.keys(this.live.state.territories).find((id) => location.hash === `#at=${encodeURIComponent(id)}`);
    if (at === undefined) return;
    history.replaceState(null, '', location.pathname);
    this.#pickUp(at);
  }

  #tapWithUnits(at: string): void {
    const { player, from, units } = this;
    const isTarget = this.moves.includes(at) || this.sortie?.attacks.includes(at);
    if (player === undefined || from === undefined || !(isTarget || this.orders.isOfficial)) {
      this.#pickUp(at);
      return;
    }
    if (units && sizeOf(units) === 0 && !this.#isRivals(at)) {
      notices.show({ text: 'Choose at least one unit to move.' });
      return;
    }
    const chosen = this.chosenUnits;
    const move = (): void => {
      this.lastMover = player;
      // Left unchosen, the units are the hub's to work out: an earlier tap may still be on its way.
      void this.orders.enter({ type: 'move', player, from, to: at, units: chosen });
    };
    if (this.#isRivals(at)) this.#offerBattle(player, from, at, move);
    else move();
    this.drop();
  }

  #tapWithHolders(at: string): void {
    const { player } = this;
    const holder = this.#holderOf(at);
    if (player === undefined || holder === player) {
      this.#pickUp(at);
      return;
    }
    const claim = (): void => void this.orders.enter({ type: 'claim', player, territory: at });
    const fronts = Object.entries(legalFor(this.live.state, player)?.from ?? {}).filter(([, { attacks }]) =>
      attacks.includes(at),
    );
    const from = fronts.find(([id]) => id === this.from)?.[0] ?? fronts[0]?.[0];
    if (from === undefined) claim();
    else this.#offerBattle(player, from, at, claim);
    this.drop();
  }

  #pickUp(at: string): void {
    const holder = this.#holderOf(at);
    this.drop();
    if (this.orders.isOfficial) {
      [this.from, this.player] = [at, holder];
    } else if (holder === this.player) {
      this.from = at;
    } else {
      notices.show({
        text: `Tap a territory of your own, then one that is lit. ${labelOf(this.live.state, at)} is neither.`,
      });
    }
  }

  #offerBattle(player: string, from: string, to: string, walk: () => void): void {
    this.sheet = { is: 'battle', player, from, to, onwalk: this.orders.isOfficial ? walk : undefined };
  }

  #holderOf(at: string): string | undefined {
    return territoryOf(this.live.state, at).holder ?? undefined;
  }

  #isRivals(at: string): boolean {
    return ![undefined, this.player].includes(this.#holderOf(at));
  }
}
