import type { House, OneNightView } from '../../../api/generated';

/** The likeliest things to need redacting, newest first. */
export const publicTexts = (game: OneNightView & House): string[] => [
  ...game.comments.toReversed(),
  game.south.name,
  game.north.name,
];
