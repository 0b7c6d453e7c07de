/** What a player is in the middle of doing, and what that lights on the map. All that is legal comes from the offers. */
import type {
  NightEffect,
  NightOffers,
  NightPlayOffer,
  NightSide,
  OneNightCommand,
  OneNightView,
} from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import type { Seen } from '../../../api/saw';
import { Sender, type SendOptions } from '../../../api/sender';
import type { Arrow, Light } from '../parts/Board.svelte';

export type Intent =
  | { kind: 'look'; province: number }
  | { kind: 'attack'; province: number }
  | { kind: 'move' | 'free-move'; from: number; to?: number }
  | { kind: 'card'; card: string }
  | { kind: 'aim'; card: string; effect: NightEffect; province?: number; refuge?: number }
  | { kind: 'stash'; card: string; province?: number }
  | { kind: 'end' };

const lit = (provinces: (number | undefined)[], light: Light): Record<number, Light> =>
  Object.fromEntries(provinces.filter((province) => province !== undefined).map((province) => [province, light]));

export class Plan {
  intent = $state.raw<Intent>();
  /** Where the units of the attack in hand stand. */
  origins = $state.raw<number[]>([]);
  readonly sender: Sender<OneNightCommand, OneNightView>;

  constructor(readonly live: Live<OneNightView>) {
    this.sender = new Sender(live);
    const moment = $derived([live.lapses, this.game.turn?.side, this.game.turn?.round, this.asked].join());
    $effect.pre(() => {
      if (moment) this.intent = undefined;
    });
  }

  get game(): OneNightView {
    return this.live.state;
  }

  get side(): NightSide {
    return this.game.you ?? 'south';
  }

  get offers(): NightOffers {
    if (!this.game.offers) throw new Error('This view is not a player’s.');
    return this.game.offers;
  }

  get asked(): NonNullable<OneNightView['question']>['matter'] | undefined {
    return this.game.question?.side === this.side ? this.game.question.matter : undefined;
  }

  /** The offer behind the card that is being aimed. */
  get play(): NightPlayOffer | undefined {
    const { intent } = this;
    if (intent?.kind !== 'aim') return undefined;
    return this.offers.plays.find(({ card, effect }) => card === intent.card && effect === intent.effect);
  }

  get lights(): Record<number, Light> {
    const { intent, offers } = this;
    switch (intent?.kind) {
      case 'attack':
      case 'stash':
        return lit([intent.province], 'chosen');
      case 'move':
      case 'free-move':
        return {
          ...lit(this.#destinations(intent.kind, intent.from), 'move'),
          ...lit([intent.to ?? intent.from], 'chosen'),
        };
      case 'aim': {
        const open = this.#refuges() ?? this.play?.aims.map(({ province }) => province) ?? [];
        return { ...lit(open, 'aim'), ...lit([intent.province, intent.refuge], 'chosen') };
      }
      default:
        return {
          ...lit(
            offers.moves.flatMap(({ to }) => to),
            'move',
          ),
          ...lit(offers.recruit?.provinces ?? [], 'recruit'),
          ...lit(
            offers.attacks.map(({ province }) => province),
            'attack',
          ),
          ...lit(intent?.kind === 'look' ? [intent.province] : [], 'chosen'),
        };
    }
  }

  get arrows(): Arrow[] {
    const { intent } = this;
    if (intent?.kind === 'attack') return this.origins.map((from) => [from, intent.province]);
    if (intent?.kind === 'aim') return intent.province && intent.refuge ? [[intent.province, intent.refuge]] : [];
    return intent && 'from' in intent && intent.to ? [[intent.from, intent.to]] : [];
  }

  /** A tap on the map. */
  pick(province: number): void {
    const { intent } = this;
    if (intent?.kind === 'stash') this.intent = { ...intent, province };
    else if (intent?.kind === 'aim') {
      if (this.#refuges()?.includes(province)) this.intent = { ...intent, refuge: province };
      else if (this.play?.aims.some((aim) => aim.province === province))
        this.intent = { ...intent, province, refuge: undefined };
    } else if (intent && 'from' in intent && this.#destinations(intent.kind, intent.from).includes(province))
      this.intent = { ...intent, to: province };
    else if (intent?.kind === 'look' && intent.province === province) this.intent = undefined;
    else this.intent = this.#likeliest(province);
  }

  /** Plays a card that needs no choice, and begins to aim one that does. */
  begin({ card, effect, aims }: NightPlayOffer): void {
    const [aim] = aims;
    if (aim?.province === undefined) void this.send({ type: 'play', card, effect });
    else this.intent = { kind: 'aim', card, effect, province: aims.length === 1 ? aim.province : undefined };
  }

  async send(command: OneNightCommand, how?: SendOptions<OneNightCommand, OneNightView>): Promise<void> {
    const { intent } = this;
    const onaccepted = (): void => {
      if (this.intent === intent) this.intent = undefined;
    };
    await this.sender.send(command, { saw: this.#moment, onaccepted, ...how });
  }

  /** What makes a tap mean this turn and this question, and not a later one. */
  get #moment(): Seen<OneNightView> {
    const { turn, question = null, pile, combat } = this.game;
    return {
      turn: turn ? { side: turn.side, round: turn.round, is_bonus: turn.is_bonus } : null,
      combat: combat ? { province: combat.province } : null,
      question,
      pile,
    };
  }

  #likeliest(province: number): Intent {
    const { intent, offers } = this;
    if (offers.attacks.some((front) => front.province === province)) return { kind: 'attack', province };
    const routes = offers.moves.filter(({ to }) => to.includes(province)).sort((a, b) => b.most - a.most);
    const route = routes.find(({ from }) => intent?.kind === 'look' && from === intent.province) ?? routes[0];
    return route ? { kind: 'move', from: route.from, to: province } : { kind: 'look', province };
  }

  #destinations(kind: 'move' | 'free-move', from: number): number[] {
    const routes = kind === 'move' ? this.offers.moves : this.offers.free_moves;
    return routes.find((route) => route.from === from)?.to ?? [];
  }

  #refuges(): number[] | undefined {
    const { intent } = this;
    const aim =
      intent?.kind === 'aim' ? this.play?.aims.find(({ province }) => province === intent.province) : undefined;
    return aim?.refuges.length ? aim.refuges : undefined;
  }
}
