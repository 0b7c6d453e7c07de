import type { CourtierView, Offers, RhetoricCommand, RhetoricView, WritingDesk } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { known } from '../../../api/players';
import type { Seen } from '../../../api/saw';
import { Sender, type SendOptions } from '../../../api/sender';
import { courtierOf } from '../game';
import { Drafts, type Notebook } from './drafts';

/** One player's place at the table, on their own phone or on the tablet that everybody shares. */
export class Seat {
  readonly drafts: Drafts;
  readonly sender: Sender<RhetoricCommand, RhetoricView>;

  constructor(
    readonly live: Live<RhetoricView>,
    readonly id: string,
    notebook: Notebook,
    readonly onacted?: () => void,
  ) {
    this.drafts = new Drafts(notebook, id);
    this.sender = new Sender(live);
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
    return known(this.desk.offers[this.id], `offers for ${this.id}`);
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

  async send(command: RhetoricCommand, how?: SendOptions<RhetoricCommand, RhetoricView>): Promise<boolean> {
    const isAccepted = await this.sender.send({ ...command, player: this.id }, { saw: this.#seen(command), ...how });
    if (isAccepted) this.onacted?.();
    return isAccepted;
  }

  /** What makes a tap mean this roll, line or claim, and not a later one. */
  #seen({ type }: RhetoricCommand): Seen<RhetoricView> | undefined {
    const { scene, last_roll: roll, dispute } = this.live.state;
    if (['beseek', 'roll', 'hold', 'forswear'].includes(type)) return { scene, last_roll: roll && { seq: roll.seq } };
    if (type === 'write') return { players: { [this.id]: { poem: { [this.courtier.poem.length]: null } } } };
    if (type === 'veto') return { dispute: dispute && { author: dispute.author, line: dispute.line } };
    return { scene };
  }
}
