import type { LakkarCommand, LakkarView } from '../../api/generated';
import { Sender, type SendOptions } from '../../api/sender';
import { MODERATOR, useGame } from './game';
import { sawFor } from './saw';

class CellSender extends Sender<LakkarCommand, LakkarView> {
  /** The moderator is whoever is not named. */
  sendAs(who: string, command: LakkarCommand, how?: SendOptions<LakkarCommand, LakkarView>): Promise<boolean> {
    return this.send(who === MODERATOR ? command : { ...command, player: who }, how);
  }

  /** A move in the story, which holds only for the moment that is on the screen. */
  play(who: string, move: LakkarCommand, how?: SendOptions<LakkarCommand, LakkarView>): Promise<boolean> {
    return this.sendAs(who, move, { saw: sawFor(this.live.state, move), ...how });
  }
}

export const useSender = (): CellSender => new CellSender(useGame());
