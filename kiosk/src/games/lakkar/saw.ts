/** What a move was meant for. Played late, or tapped twice, it is refused once the story has gone on. */
import type { LakkarCommand, LakkarView } from '../../api/generated';
import type { Seen } from '../../api/saw';

export function sawEpisode({ episodes }: LakkarView, parts = {}): Seen<LakkarView> {
  return { episodes: { ...(episodes.length > 0 && { [episodes.length - 1]: parts }), [episodes.length]: null } };
}

export function sawFor(game: LakkarView, move: LakkarCommand): Seen<LakkarView> {
  const { scene } = game;
  const isForTheEpisode = move.type === 'benny' && move.boon.for !== 'card';
  if (isForTheEpisode) return sawEpisode(game);
  const episode = sawEpisode(game, { scenes: game.episodes.at(-1)?.scenes });
  if (!scene) return { ...episode, scene: null };
  const petition = scene.petition && { petitioner: scene.petition.petitioner, granter: scene.petition.granter };
  const isForThePetition = ['petition', 'force', 'block', 'settle'].includes(move.type);
  return {
    ...episode,
    scene: {
      at: scene.at,
      ...(isForThePetition && { petition, settled: { [scene.settled.length]: null } }),
    },
  };
}
