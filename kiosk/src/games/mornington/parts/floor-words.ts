/** The floor in words. */
import type { Force, MorningtonView } from '../../../api/generated';
import { listed } from '../../../api/words';
import { kinds, labelOf, neighboursOf, pieceName, territoryOf } from '../game';

const WINDS = ['east', 'south-east', 'south', 'south-west', 'west', 'north-west', 'north', 'north-east'];

/** Such as "3 infantry and 1 cavalry". */
export const rollCall = (game: MorningtonView, force: Force): string =>
  listed([
    ...kinds.filter((kind) => force[kind] > 0).map((kind) => `${force[kind]} ${kind}`),
    ...(force.invented ?? []).map((rule) => pieceName(game, rule)),
  ]);

export const homeOf = (game: MorningtonView, id: string): string | undefined =>
  Object.values(game.players).find(({ home }) => home === id)?.name;

/** A territory's neighbours, clockwise from the north, which is the top of the map before it is turned. */
export function waysFrom(game: MorningtonView, id: string): { to: string; way: string }[] {
  const centreOf = (at: string): number[] => game.floor.territories.find((it) => it.id === at)?.centre ?? [];
  const [fromX = 0, fromY = 0] = centreOf(id);
  const ways = [...new Set(neighboursOf(game, id))].map((to) => {
    const [x = 0, y = 0] = centreOf(to);
    const wind = (Math.round((4 * Math.atan2(y - fromY, x - fromX)) / Math.PI) + 8) % 8;
    const isBorder = game.floor.borders.some((ends) => ends.includes(id) && ends.includes(to));
    return { to, way: isBorder ? (WINDS[wind] ?? '') : 'by a passage', order: isBorder ? (wind + 2) % 8 : 8 };
  });
  return ways.sort((a, b) => a.order - b.order);
}

/** What the map shows of a territory beyond its button's name. */
export function detailsOf(game: MorningtonView, id: string): string {
  const home = homeOf(game, id);
  const borders = [...new Set(neighboursOf(game, id))].map((at) => labelOf(game, at));
  return [
    game.desk?.doubtful_territories.includes(id) && 'In doubt',
    game.options.tracking === 'units' && rollCall(game, territoryOf(game, id).units),
    home && `Home of ${home}`,
    borders.length > 0 && `Borders ${borders.join(', ')}`,
  ]
    .filter(Boolean)
    .join('. ');
}
