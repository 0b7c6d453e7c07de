import type { LakkarCommand, LakkarView } from '../hub/generated';
import { Orders } from '../hub/orders';
import { MODERATOR, useGame } from './game';

class CellOrders extends Orders<LakkarCommand, LakkarView> {
  /** The moderator is whoever is not named. */
  sendAs(who: string, command: LakkarCommand): Promise<boolean> {
    return this.send(who === MODERATOR ? command : { ...command, player: who });
  }
}

export const useOrders = (): CellOrders => new CellOrders(useGame());
