/** The view of Blood, Love, and Rhetoric, and ways of reading it. No rule is worked out here. */
import type { CourtierView, Figure, House, PoemLine, RhetoricCommand, RhetoricView } from '../../api/generated';
import { useLive, type Live } from '../../api/live.svelte';
import { known, seated } from '../../api/players';
import { Sender } from '../../api/sender';
import { listed } from '../../api/words';
import './style.css';

export type State = RhetoricView & House;

export const useGame = (): Live<RhetoricView> => useLive() as Live<RhetoricView>;
export const useSender = (): Sender<RhetoricCommand, RhetoricView> => new Sender(useGame());

export const courtierOf = (game: RhetoricView, id: string): CourtierView => known(game.players[id], id);

export const namesOf = (game: RhetoricView, ids: string[]): string =>
  listed(ids.map((id) => courtierOf(game, id).name));

export function sceneName(game: RhetoricView): string {
  if (game.status !== 'playing') return game.status === 'setup' ? 'Prologue' : 'Finis';
  return game.scene === game.verses.length ? 'The endgame' : `Scene ${game.scene} of ${game.verses.length - 1}`;
}

export function figureName(figure: Figure): string {
  const special: Partial<Record<Figure, string>> = { cliche: 'cliché', nature: 'other low', artifice: 'other high' };
  return special[figure] ?? figure.replace('-', ' ');
}

export const wordsOf = (line: Pick<PoemLine, 'text'>): string => line.text ?? 'A line on paper';

/** Every line played, newest first. Lines count from 1. */
export const latestLines = (game: RhetoricView): { id: string; line: PoemLine; number: number }[] =>
  seated(game)
    .flatMap(([id, { poem }]) => poem.map((line, index) => ({ id, line, number: index + 1 })))
    .reverse()
    .sort((a, b) => b.line.seq - a.line.seq);

/** What the table is waiting for, in a sentence. */
export function cue(game: RhetoricView): string {
  const who = namesOf(game, game.awaited);
  switch (game.phase) {
    case 'opening':
      return game.awaited.length > 2 ? 'First lines are being written' : `Waiting for ${who}`;
    case 'debate':
      return `${who} ${game.turn && courtierOf(game, game.turn).must_write ? 'must write' : 'has the floor'}`;
    case 'caprice':
      return game.caprice?.until || game.caprice?.paused ? 'Caprice! Hold or forswear' : `Caprice! ${who} rolls again`;
    case 'reward':
      return `${who} wins the scene`;
    case null:
      if (game.status === 'setup') return 'The court is assembling';
      return game.winners.length ? `${namesOf(game, game.winners)} is Consort` : 'The court is dismissed';
  }
}
