/** Where things go on the map. */
import type { NightSide, OneNightView, Point } from '../../../api/generated';
import { rivalOf } from '../game';

/** A province's contents are drawn for one that has this much room from its centre to its nearest edge. */
const USUAL_ROOM = 54;

export interface Site {
  province: number;
  label: string;
  points: string;
  centre: Point;
  scale: number;
}

const turned = ([x, y]: Point, quarters: number): Point => (quarters > 0 ? turned([-y, x], quarters - 1) : [x, y]);

function roomAround([x, y]: Point, shape: Point[]): number {
  const distances = shape.map(([ax, ay], index) => {
    const [bx, by] = shape.at(index - 1) ?? [ax, ay];
    const [dx, dy] = [bx - ax, by - ay];
    const along = Math.min(1, Math.max(0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1)));
    return Math.hypot(ax + along * dx - x, ay + along * dy - y);
  });
  return Math.min(...distances);
}

/** The quarter turns that put a side's homes at the bottom. */
export function quartersFor(game: OneNightView, side: NightSide): number {
  const depth = (whose: NightSide, quarters: number): number =>
    game[whose].homes.reduce(
      (sum, home) => sum + turned(game.floor.territories[home - 1]?.centre ?? [0, 0], quarters)[1],
      0,
    );
  const nearness = [0, 1, 2, 3].map((quarters) => depth(side, quarters) - depth(rivalOf(side), quarters));
  return nearness.indexOf(Math.max(...nearness));
}

export function chart(floor: OneNightView['floor'], quarters: number): { sites: Site[]; viewBox: string } {
  const sites = floor.territories.map(({ label, shape, centre }, index) => ({
    province: index + 1,
    label,
    points: shape.map((point) => turned(point, quarters)).join(' '),
    centre: turned(centre, quarters),
    scale: roomAround(centre, shape) / USUAL_ROOM,
  }));
  const corners = floor.territories.flatMap(({ shape }) => shape.map((point) => turned(point, quarters)));
  const margin = Math.max(floor.width, floor.height) / 100;
  const [[left, width], [top, height]] = [span(corners.map(([x]) => x)), span(corners.map(([, y]) => y))];
  return { sites, viewBox: [left - margin, top - margin, width + 2 * margin, height + 2 * margin].join(' ') };
}

const span = (values: number[]): Point => [Math.min(...values), Math.max(...values) - Math.min(...values)];

/** A transform for something at `[x, y]` from a province's centre. */
export const within = ({ centre, scale }: Site, [x, y]: Point, size = 1): string =>
  `translate(${centre[0] + x * scale}px, ${centre[1] + y * scale}px) scale(${scale * size})`;

/** The same for one of a province's stacks, which stand in rows and shrink to fit. */
export function standing(site: Site, index: number, count: number): string {
  const rows = count <= 3 ? 1 : Math.ceil(Math.sqrt(count / 2));
  const columns = Math.ceil(count / rows);
  const size = Math.min(1.35, 98 / (columns * 32), 74 / (rows * 44));
  const row = Math.floor(index / columns);
  const inRow = Math.min(columns, count - row * columns);
  return within(site, [((index % columns) - (inRow - 1) / 2) * 32 * size, (row + 1 - rows / 2) * 44 * size + 2], size);
}
