/** Where on the floor something has happened. */
import type { Battle, Clash, Line, MorningtonView } from '../../../api/generated';

export interface Action {
  line: Line;
  /** Whoever came from `from`, if that is known, to `to`. */
  player: string;
  from?: string;
  to: string;
  /** For a battle. A draw has no winner, and a battle that the players summed has no sums. */
  fight?: { defender: string; winner: string | null; sums?: Battle };
}

function clashAction(line: Line, { attacker, defender, from, to, result }: Clash): Action {
  const winner = { won: attacker, lost: defender, drawn: null }[result];
  return { line, player: attacker, from, to, fight: { defender, winner } };
}

/** Nothing, unless the line is the game's latest move or battle. */
export function actionOf(game: MorningtonView, line: Line): Action | undefined {
  const { last_move: move, last_battle: battle, last_clash: clash } = game;
  if (line.kind === 'move' && move?.seq === line.seq && line.seat)
    return { line, player: line.seat, from: move.from, to: move.to };
  if (line.kind === 'clash' && clash?.seq === line.seq) return clashAction(line, clash.clash);
  if (line.kind !== 'battle' || !battle) return undefined;
  const { attacker, defender, winner } = battle;
  const fight = { defender: defender.player, winner, sums: battle };
  return { line, player: attacker.player, from: attacker.territory, to: defender.territory, fight };
}

export function latestAction(game: MorningtonView, feed: Line[]): Action | undefined {
  const line = feed.findLast(({ kind }) => kind === 'move' || kind === 'battle' || kind === 'clash');
  return line && actionOf(game, line);
}
