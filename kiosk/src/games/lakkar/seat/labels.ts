/** What the button for each of the hub's offers says. */
import type { BennyBoon, LakkarCommand, LakkarView } from '../../../api/generated';
import { MODERATOR, nameOf } from '../game';

const fees = { drama: 'a drama token', benny: 'a benny' };

function boonLabel(game: LakkarView, boon: BennyBoon): string {
  switch (boon.for) {
    case 'drama':
      return 'Gain a drama token';
    case 'procedural':
      return `Take back the ${boon.token} token`;
    case 'card':
      return 'Draw another card';
    case 'next-call':
      return 'Call the next scene';
    case 'burn-drama':
      return `Burn a drama token of ${nameOf(game, boon.whose)}`;
    case 'burn-procedural':
      return `Burn the ${boon.token} token of ${nameOf(game, boon.whose)}`;
  }
}

export function labelOf(game: LakkarView, who: string, move: LakkarCommand): string {
  const plays = (character = ''): boolean => who === (game.players[character] ? character : MODERATOR);
  switch (move.type) {
    case 'pass':
      return 'Pass';
    case 'force':
      return plays(game.scene?.petition?.petitioner) ? 'Force a concession' : 'Help to force it';
    case 'block':
      return plays(game.scene?.petition?.granter) ? 'Block the force' : 'Help to block it';
    case 'duck':
      return 'Duck out, for a drama token';
    case 'crash':
      return `Crash it, for ${fees[move.fee]}`;
    case 'keep-out':
      return `Keep ${nameOf(game, move.crasher)} out, for ${fees[move.fee]}`;
    case 'end-scene':
      return 'End the scene';
    case 'open-vote':
      return 'End the episode, and vote';
    case 'count':
      return 'Count the vote';
    case 'reveal':
      return move.success === true ? 'It worked' : move.success === false ? 'It failed' : 'Reveal the token';
    case 'benny':
      return boonLabel(game, move.boon);
    case 'settle':
      return move.granted ? 'Granted' : 'Refused';
    case 'spend':
      return `Spend the ${move.token} token`;
    default:
      return move.type;
  }
}
