import type { Envelope, Force, MorningtonCommand, MorningtonView, Sortie } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { notices } from '../../../api/notice.svelte';
import { UNSENT, type Fate } from '../../../api/outbox.svelte';
import type { Sender, SendOptions } from '../../../api/sender';
import { labelOf, legalFor, sizeOf, territoryOf } from '../game';
import type { Light } from '../parts/Territory.svelte';
import { Sheets } from '../sheets/sheets.svelte';

type Command = MorningtonCommand & Envelope;

/** A move half made on the map: whose it is, where from, and with what. What is legal comes from the hub. */
export class MoveInput {
  /** A player's own seat; or, for an official, the player last tapped. */
  player = $state<string>();
  from = $state<string>();
  /** Set once the steppers have been touched. */
  chosenUnits = $state.raw<Force>();
  /** Whose move was the last entered here, so that it can still be changed. */
  lastMover = $state<string>();
  readonly sheets: Sheets;

  constructor(
    readonly live: Live<MorningtonView>,
    readonly sender: Sender<MorningtonCommand, MorningtonView>,
  ) {
    this.player = this.lastMover = live.pass?.grant.seat;
    this.sheets = new Sheets(live);
    this.#takeUpScanned();
    let lapses = live.lapses;
    // What was picked up before a sleep must not be put down after it.
    $effect(() => {
      if (live.lapses === lapses) return;
      lapses = live.lapses;
      this.drop();
    });
  }

  get followsUnits(): boolean {
    return this.live.state.options.tracking === 'units';
  }

  get sortie(): Sortie | undefined {
    return this.from === undefined ? undefined : legalFor(this.live.state, this.player)?.from[this.from];
  }

  /** Where the chosen force may go without a fight. */
  get moves(): string[] {
    const { expansions = [], realm = null, detachments = {} } = this.sortie ?? {};
    const own = (realm === null ? undefined : legalFor(this.live.state, this.player)?.realms[realm]) ?? [];
    return [...expansions, ...own.filter((at) => !this.#isBarred(at)), ...Object.keys(detachments)];
  }

  get units(): Force | undefined {
    return this.chosenUnits ?? this.sortie?.takes;
  }

  get lights(): Record<string, Light> {
    const lit = (ids: string[] | undefined, light: Light): [string, Light][] => (ids ?? []).map((id) => [id, light]);
    const ground = Object.keys(this.live.state.territories);
    // On a player's phone their own land stands out until they choose, and then where they can go.
    const aside = ground.filter((id) => this.sortie ?? (!this.sender.isOfficial && this.#isRivals(id)));
    return Object.fromEntries([
      ...lit(aside, 'dimmed'),
      ...lit(legalFor(this.live.state, this.player)?.claims, 'move'),
      ...lit(
        this.#unsent(UNSENT).map(({ at }) => at),
        'unsent',
      ),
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

  /** An official's entry overrules the record, so it names who held its `places` when they made it. */
  enter(command: Command, places: string[], how: SendOptions<MorningtonCommand, MorningtonView>): Promise<boolean> {
    const seen = places
      .filter(() => this.sender.isOfficial)
      .map((at) => [at, { holder: this.#holderOf(at) ?? null }] as const);
    return this.sender.enter(command, { ...how, saw: { territories: Object.fromEntries(seen), ...how.saw } });
  }

  /** A move or a claim, whichever the hub follows. */
  take(player: string, from: string | undefined, to: string, units?: Force): void {
    const [source, target] = [from, to].map((at) => at && labelOf(this.live.state, at));
    if (from === undefined || !this.followsUnits) {
      void this.enter({ type: 'claim', player, territory: to }, [to], { words: `Take ${target}` });
      return;
    }
    this.lastMover = player;
    // Left unchosen, the units are the hub's to work out: an earlier tap may still be on its way.
    const how = { words: `Move from ${source} to ${target}`, repeats: true };
    void this.enter({ type: 'move', player, from, to, units }, [from, to], how);
  }

  leave(player: string, at: string): void {
    const game = this.live.state;
    // Unasked, it must not turn out to be their last.
    const other = Object.keys(game.territories).find((id) => id !== at && this.#holderOf(id) === player);
    const held = [at, ...(other === undefined ? [] : [other])].map((id) => [id, { holder: player }] as const);
    const how = { words: `Leave ${labelOf(game, at)}`, saw: { territories: Object.fromEntries(held) } };
    const act = (): void => void this.sender.enter({ type: 'claim', player, territory: at, leave: true }, how);
    if (other === undefined) this.sheets.askLast(player, at, 'Leave it', act);
    else act();
    this.drop();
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
    // The hub has yet to say where a force that is still on its way could go next.
    const isOnItsWay = from !== undefined && !this.sortie && this.#holderOf(from) === player;
    const isTarget = isOnItsWay || this.moves.includes(at) || this.sortie?.attacks.includes(at) || this.#isBarred(at);
    if (player === undefined || from === undefined || !(isTarget || this.sender.isOfficial)) {
      this.#pickUp(at);
      return;
    }
    if (units && sizeOf(units) === 0 && !this.#isRivals(at)) {
      notices.show({ text: 'Choose at least one unit to move.' });
      return;
    }
    const chosen = this.chosenUnits ?? this.sortie?.detachments[at];
    if (this.#isRivals(at)) this.#offerBattle(player, from, at);
    else this.sheets.askIfLast(from, player, 'Move from it', () => this.take(player, from, at, chosen));
    this.drop();
  }

  #tapWithHolders(at: string): void {
    const { player } = this;
    const holder = this.#holderOf(at);
    if (player === undefined || holder === player) {
      this.#pickUp(at);
      return;
    }
    const claim = (): void => this.take(player, undefined, at);
    const fronts = Object.entries(legalFor(this.live.state, player)?.from ?? {})
      .filter(([, { attacks, barred }]) => attacks.includes(at) || barred.includes(at))
      .sort(([, a], [, b]) => Number(a.barred.includes(at)) - Number(b.barred.includes(at)));
    const from = fronts.find(([id]) => id === this.from)?.[0] ?? fronts[0]?.[0];
    if (from !== undefined && holder !== undefined) this.#offerBattle(player, from, at);
    else if (this.sender.isOfficial) this.sheets.askIfLast(at, player, 'Take it', claim);
    else claim();
    this.drop();
  }

  #pickUp(at: string): void {
    const holder = this.#holderOf(at);
    this.drop();
    if (this.sender.isOfficial) {
      [this.from, this.player] = [at, holder];
    } else if (holder === this.player) {
      this.from = at;
    } else {
      notices.show({
        text: `Tap a territory of your own, then one that is lit. ${labelOf(this.live.state, at)} is neither.`,
      });
    }
  }

  #offerBattle(player: string, from: string, to: string): void {
    const [holder = null, enemy = ''] = [this.#holderOf(from), this.#holderOf(to)];
    this.sheets.open({ is: 'battle', player, from, to, enemy, holder, units: this.chosenUnits });
  }

  /** The territories that this device's taps of those fates take or leave, and who would then hold each. */
  #unsent(fates: Fate[]): { at: string; holder?: string | undefined }[] {
    return this.sender.outbox.taps.flatMap((tap) => {
      const command = tap.command as Command;
      if (!fates.includes(tap.fate)) return [];
      if (command.type === 'claim')
        return { at: command.territory, holder: command.leave ? undefined : command.player };
      return command.type === 'move' ? { at: command.to, holder: command.player } : [];
    });
  }

  /** It counts the taps that are on their way or wait for the hub to come back, so that the next can build on them. */
  #holderOf(at: string): string | undefined {
    const unsent = this.#unsent(this.live.connected ? ['sending'] : UNSENT).findLast((tap) => tap.at === at);
    return (unsent ?? territoryOf(this.live.state, at)).holder ?? undefined;
  }

  /** It can still be tapped, so that the hub can say which rule forbids it. */
  #isBarred(at: string): boolean {
    return this.sortie?.barred.includes(at) ?? false;
  }

  #isRivals(at: string): boolean {
    return ![undefined, this.player].includes(this.#holderOf(at));
  }
}
