/** From the line that a finger draws to the territories that it means. */
import type { Point, Region } from '../../../api/generated';
import { contains, distance, edges, foot, offset } from '../../../floor-editor/geometry/shapes';
import { widthOf } from './zoom.svelte';

/** How far into a territory a line must go, as a share of its width. A corner that is only cut does not count. */
const DEPTH = 0.22;

/** The territories that the line goes well into, in order, with those in which it begins and ends. */
export function territoriesAlong(line: Point[], regions: Region[]): string[] {
  const under = (point: Point | undefined): Region[] =>
    regions.filter(({ shape }) => point && contains(shape, point)).slice(0, 1);
  const crossed = line.slice(1).flatMap((to, index) => {
    const from = line[index] ?? to;
    // A quick finger is heard only now and then, so each stretch counts where it is nearest to a territory's middle.
    const nearest = regions.map((region) => ({ region, at: foot([from, to], region.centre) }));
    return nearest
      .filter(({ region, at }) => contains(region.shape, at) && depth(region, at) >= DEPTH * widthOf(region))
      .sort((a, b) => distance(from, a.at) - distance(from, b.at))
      .map(({ region }) => region);
  });
  const way: string[] = [];
  for (const { id } of [...under(line[0]), ...crossed, ...under(line.at(-1))]) {
    // Going back over the line rubs out what came after.
    if (way.includes(id)) way.length = way.indexOf(id);
    way.push(id);
  }
  return way;
}

const depth = ({ shape }: Region, point: Point): number => Math.min(...edges(shape).map((edge) => offset(edge, point)));
