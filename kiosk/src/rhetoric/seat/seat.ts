import type { CourtierView, Offers, RhetoricCommand, RhetoricView, WritingDesk } from '../../hub/generated';
import type { Live } from '../../hub/live.svelte';
import { Orders } from '../../hub/orders';
import { courtierOf } from '../game';
import { Drafts } from './drafts.svelte';

/** One player's place at the table, on their own phone or on the tablet that everybody shares. */
export class Seat {
  readonly drafts: Drafts;
  readonly orders: Orders<RhetoricCommand, RhetoricView>;

  constructor(
    readonly live: Live<RhetoricView>,
    readonly id: string,
    readonly onacted?: () => void,
  ) {
    this.drafts = new Drafts(live.id, id);
    this.orders = new Orders(live);
  }

  get courtier(): CourtierView {
    return courtierOf(this.live.state, this.id);
  }

  get desk(): WritingDesk {
    const { desk } = this.live.state;
    if (!desk) throw new Error('This is a spectator’s view.');
    return desk;
  }

  get offers(): Offers {
    const offers = this.desk.offers[this.id];
    if (!offers) throw new Error(`The view has no offers for ${this.id}.`);
    return offers;
  }

  /** The number of the line that they would play next. */
  get nextLine(): number {
    return this.courtier.poem.length + (this.desk.early_lines[this.id] ? 2 : 1);
  }

  /** What the game wants of them, if anything. */
  get call(): string | undefined {
    const { offers, courtier } = this;
    if (offers.reward) return 'You win the scene';
    if (offers.hold) return 'Hold or forswear';
    if (offers.roll) return 'Roll again';
    if (offers.pick.length > 0) return courtier.exiled ? 'In exile: pick a card' : 'Pick a card';
    if (offers.beseek) return 'Your turn';
    if (offers.write)
      return courtier.must_write ? 'You must write' : `${courtier.exiled ? 'In exile: write' : 'Write'} a first line`;
    return offers.pen && !courtier.penned ? 'Write your rhyme cards' : undefined;
  }

  async send(command: RhetoricCommand): Promise<boolean> {
    const isAccepted = await this.orders.send({ ...command, player: this.id });
    if (isAccepted) this.onacted?.();
    return isAccepted;
  }
}
