import type { Force, MorningtonCommand, MorningtonView, Sortie } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { notices } from '../../../api/notice.svelte';
import { UNSENT } from '../../../api/outbox.svelte';
import type { Sender } from '../../../api/sender';
import { holdersAround, labelOf, legalFor, neighboursOf, sizeOf } from '../game';
import type { Light } from '../parts/Territory.svelte';
import { Sheets } from '../sheets/sheets.svelte';
import { FloorCommands } from './floor-commands';
import { holderOf, unsent } from './holders';
import { intentOf, type Intent } from './intent';
import { OwnEntries } from './own-entries.svelte';

export type Attack = Extract<Intent, { is: 'battle' }>;
/** What the bar is asking. The next touch of the map drops it. */
export type Question = Attack | { is: 'whose'; places: string[]; likely: (string | null)[] };

/** A move half made on the map: whose it is, where from, and with what. What is legal comes from the hub. */
export class MoveInput {
  /** A player's or a scribe's own seat; or, for an official, the player in hand. */
  player = $state<string>();
  from = $state<string>();
  /** Set while the number pad is open. */
  chosenUnits = $state.raw<Force>();
  question = $state.raw<Question>();
  /** Whose move was the last entered here, so that it can still be changed. */
  lastMover = $state<string>();
  /** In `holders` tracking: the latest claim, and where it came from, which the player may have left empty. */
  lastStep = $state.raw<{ seq: number; player: string; from: string }>();
  /** Something has been done within `from`, such as a purchase, so the next tap on the map begins afresh. */
  isSpent = $state(false);
  readonly sheets: Sheets;
  readonly commands: FloorCommands;
  readonly own: OwnEntries;

  constructor(
    readonly live: Live<MorningtonView>,
    readonly sender: Sender<MorningtonCommand, MorningtonView>,
  ) {
    this.player = this.lastMover = live.pass?.grant.seat;
    this.sheets = new Sheets(live);
    this.commands = new FloorCommands(sender, this.sheets);
    this.own = new OwnEntries(sender);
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

  get lights(): Record<string, Light> {
    const lit = (ids: string[], light: Light): [string, Light][] => ids.map((id) => [id, light]);
    const { question } = this;
    const [moves, attacks] = question || this.isSpent ? [[], []] : [this.#moves, this.sortie?.attacks ?? []];
    // On a player's phone their own land stands out until they choose, and then where they can go.
    const isAside = (id: string): boolean =>
      this.sortie && !this.isSpent ? true : !this.sender.isOfficial && this.#isRivals(id);
    const asked = question?.is === 'battle' ? [question.from, question.to] : question?.places;
    return Object.fromEntries([
      ...lit(Object.keys(this.live.state.territories).filter(isAside), 'dimmed'),
      ...lit(moves, 'move'),
      ...lit(
        unsent(this.sender, UNSENT).map(({ at }) => at),
        'unsent',
      ),
      ...lit(attacks, 'attack'),
      ...lit(asked ?? (this.from === undefined ? [] : [this.from]), 'chosen'),
    ]);
  }

  drop(): void {
    this.from = this.chosenUnits = this.question = undefined;
    [this.player, this.isSpent] = [this.live.pass?.grant.seat, false];
  }

  /** The neighbours are taken now, so that the answers do not change places under a finger. */
  askWhose(places: string[]): void {
    this.drop();
    this.question = { is: 'whose', places, likely: places.flatMap((at) => holdersAround(this.live.state, at)) };
  }

  /** An official names a player. That answers whose a territory is, or else takes the player in hand. */
  choose(player: string): void {
    const places = this.question?.is === 'whose' ? this.question.places : [];
    const isClaim = !this.followsUnits && places.every((at) => this.#holderOf(at) === undefined);
    const wasInHand = this.player === player && this.from === undefined;
    this.drop();
    if (places.length === 0) this.player = wasInHand ? undefined : player;
    else if (isClaim) this.commands.claim(player, places);
    else for (const at of places) if (this.#holderOf(at) !== player) this.commands.correct(at, player);
  }

  tap(at: string): void {
    const { player, from, sortie } = this;
    const enemy = this.#isRivals(at) ? this.#holderOf(at) : undefined;
    this.#clearTheBar();
    if (at === from && !this.isSpent) this.drop();
    else if (player === undefined || this.question || this.isSpent) this.#pickUp(at);
    else if (from !== undefined && enemy !== undefined && [sortie?.attacks, sortie?.barred].flat().includes(at))
      this.#attack({ is: 'battle', player, from, to: at, enemy });
    else if (enemy === undefined && this.#canGoTo(at)) this.take(player, from, [at]);
    else this.#pickUp(at);
  }

  intentOf(stroke: string[]): Intent | undefined {
    const intent = intentOf(stroke, (at) => this.#holderOf(at), this.player, this.followsUnits);
    const isAnothers = !this.sender.isOfficial && stroke[0] !== undefined && this.#isRivals(stroke[0]);
    const lacksUnits = intent?.is === 'take' && intent.from === undefined && this.followsUnits;
    return isAnothers || lacksUnits ? undefined : intent;
  }

  /** Whether a stroke from the winner onto the loser is all that this battle needs. */
  isDecidedByStroke({ player, from, to }: Attack): boolean {
    return !this.followsUnits && (legalFor(this.live.state, player)?.from[from]?.attacks.includes(to) ?? false);
  }

  stroke(territories: string[]): void {
    const [intent, [first]] = [this.intentOf(territories), territories];
    if (first !== this.from) this.chosenUnits = undefined;
    if (intent?.is === 'take' && intent.player !== undefined) {
      this.take(intent.player, intent.from, intent.way);
      return this.drop();
    }
    this.#clearTheBar();
    if (intent?.is === 'battle' && this.isDecidedByStroke(intent)) {
      this.drop();
      this.sheets.askIfLast(intent.to, undefined, 'Enter the battle', () => this.commands.settle(intent, 'won'));
    } else if (intent?.is === 'battle') this.#attack(intent);
    else if (intent?.is === 'take') this.askWhose(intent.way);
    else if (first !== undefined && territories.length > 1) this.#pickUp(first);
  }

  /** A move or a claim, whichever the hub follows. */
  take(player: string, from: string | undefined, way: string[], units = this.chosenUnits): void {
    if (from === undefined || !this.followsUnits) {
      this.commands.claim(
        player,
        way,
        ({ seq }) => (this.lastStep = from === undefined ? undefined : { seq, player, from }),
      );
      // The player stays in hand, for the next tap.
      this.from = undefined;
    } else if (units && sizeOf(units) === 0) {
      notices.show({ text: 'Choose at least one unit to move.' });
    } else {
      const allowed = legalFor(this.live.state, player)?.from[from]?.detachments[way[0] ?? ''];
      this.lastMover = player;
      this.sheets.askIfLast(from, player, 'Move from it', () =>
        this.commands.move(player, from, way, units ?? allowed),
      );
      this.drop();
    }
  }

  /** Opens the battle's sum. */
  sum({ player, from, to, enemy }: Attack): void {
    this.sheets.open({
      is: 'battle',
      player,
      from,
      to,
      enemy,
      holder: this.#holderOf(from) ?? null,
      units: this.chosenUnits,
    });
    this.drop();
  }

  /** Where the force in hand may go without a fight, or what the player in hand may claim. */
  get #moves(): string[] {
    const legal = legalFor(this.live.state, this.player);
    const { expansions = [], realm = null, detachments = {}, barred = [] } = this.sortie ?? {};
    const own = (realm === null ? undefined : legal?.realms[realm]) ?? [];
    return [
      ...(legal?.claims ?? []),
      ...expansions,
      ...own.filter((at) => !barred.includes(at)),
      ...Object.keys(detachments),
    ];
  }

  /** A player may try anything, and the hub says why not. An official's entry would stand, so it must be likely. */
  #canGoTo(at: string): boolean {
    const [isEmpty, { from, sortie }] = [this.#holderOf(at) === undefined, this];
    if (this.followsUnits ? from === undefined : !isEmpty) return false;
    if (this.#moves.includes(at) || sortie?.barred.includes(at) || (isEmpty && !this.sender.isOfficial)) return true;
    // The hub has yet to say what a tap that is still on its way has opened up.
    return neighboursOf(this.live.state, at).some((id) =>
      this.followsUnits ? id === from && !sortie : this.#holderOf(id) === this.player,
    );
  }

  #attack(attack: Attack): void {
    if (this.followsUnits) return this.sum(attack);
    this.drop();
    this.question = attack;
  }

  #pickUp(at: string): void {
    const holder = this.#holderOf(at);
    this.drop();
    if (this.sender.isOfficial) {
      if (holder === undefined) this.askWhose([at]);
      else [this.from, this.player] = [at, holder];
    } else if (holder === this.player) {
      this.from = at;
    } else {
      const whose = this.live.pass?.grant.role === 'scribe' ? 'your player’s' : 'your own';
      notices.show({ text: `Begin on a territory of ${whose}. ${labelOf(this.live.state, at)} is not one.` });
    }
  }

  /** A sheet stands where the bar does. Whatever was filled in is kept as a draft. */
  #clearTheBar(): void {
    this.sheets.close();
    this.sheets.elimination = undefined;
  }

  /** A territory's label sends its scanner here. The address is then tidied, so that a reload picks nothing up. */
  #takeUpScanned(): void {
    const at = Object.keys(this.live.state.territories).find((id) => location.hash === `#at=${encodeURIComponent(id)}`);
    if (at === undefined) return;
    history.replaceState(null, '', location.pathname);
    this.#pickUp(at);
  }

  #holderOf(at: string): string | undefined {
    return holderOf(this.sender, at);
  }

  #isRivals(at: string): boolean {
    return ![undefined, this.player].includes(this.#holderOf(at));
  }
}
