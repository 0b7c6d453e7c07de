/** The view of Lakkar Cell, and ways of reading it. No rule is worked out here. */
import type { LakkarView, LakkarWant } from '../../api/generated';
import { useLive, type Live } from '../../api/live.svelte';
import { seated } from '../../api/players';

export const MODERATOR = 'moderator';

export const useGame = (): Live<LakkarView> => useLive() as Live<LakkarView>;

/** The players' characters, and then the moderator's. */
export const characters = (game: LakkarView): string[] => [
  ...seated(game).map(([id]) => id),
  ...Object.keys(game.recurring).filter((id) => !game.recurring[id]?.retired),
];

export const nameOf = (game: LakkarView, id: string): string =>
  game.players[id]?.called ?? game.recurring[id]?.name ?? 'Moderator';

export const wantOf = (game: LakkarView, player: string, from: string): LakkarWant | undefined =>
  game.wants.find((want) => want.player === player && want.from === from);

export function episodeName(game: LakkarView): string {
  if (game.phase === 'over') return 'The series is over';
  const episode = game.episodes.at(-1);
  return episode ? `Episode ${game.episodes.length} · ${episode.theme}` : 'Making the cell';
}
