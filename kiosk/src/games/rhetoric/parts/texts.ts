import { latestLines, type State } from '../game';

/** Users' words that are on the public screens now, the likeliest to offend first. */
export function publicTexts(game: State): string[] {
  const lines = latestLines(game).slice(0, 8);
  const names = Object.values({ ...game.players, ...game.wings }).map(({ name }) => name);
  const cards = game.spread.map(({ face }) => face);
  const texts = [
    ...lines.map(({ line }) => line.text),
    ...[...game.comments].reverse(),
    game.matter,
    ...cards,
    ...names,
  ];
  return texts.filter((text) => text !== null);
}
