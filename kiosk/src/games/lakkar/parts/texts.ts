import type { House, LakkarView } from '../../../api/generated';

/** Users' words that are on the public screens now, the likeliest to offend first. */
export function publicTexts(game: LakkarView & House): string[] {
  const scene = game.scene ?? game.last_scene;
  const texts = [
    scene?.place,
    scene?.text,
    ...[...game.comments].reverse(),
    game.episodes.at(-1)?.theme,
    ...game.wants.slice(-4).flatMap(({ want, obstacle }) => [want, obstacle]),
    ...Object.values(game.players).flatMap(({ name, called }) => [called, name]),
  ];
  return texts.filter((text): text is string => !!text);
}
