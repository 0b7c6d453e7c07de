import { laws, type State } from '../game';

/** Users' words that are on the public screens now, the likeliest to offend first. */
export function publicTexts(game: State): string[] {
  const rules = laws(game)
    .slice(-6)
    .reverse()
    .flatMap(({ text, name }) => [text, name]);
  const managers = Object.values(game.territories).map(({ plant }) => plant?.manager);
  const names = Object.values(game.players).map(({ name }) => name);
  return [...[...game.comments].reverse(), ...rules, ...managers, ...names].filter((text) => text !== undefined);
}
