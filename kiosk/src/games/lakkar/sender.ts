import type { LakkarCommand, LakkarView } from '../../api/generated';
import { Orders, type Manner } from '../../api/sender';
import { MODERATOR, useGame } from './game';
import { sawFor } from './saw';

class CellOrders extends Orders<LakkarCommand, LakkarView> {
  /** The moderator is whoever is not named. */
  sendAs(who: string, command: LakkarCommand, manner?: Manner<LakkarCommand, LakkarView>): Promise<boolean> {
    return this.send(who === MODERATOR ? command : { ...command, player: who }, manner);
  }

  /** A move in the story, which holds only for the moment that is on the screen. */
  play(who: string, move: LakkarCommand, manner?: Manner<LakkarCommand, LakkarView>): Promise<boolean> {
    return this.sendAs(who, move, { saw: sawFor(this.live.state, move), ...manner });
  }
}

export const useOrders = (): CellOrders => new CellOrders(useGame());
