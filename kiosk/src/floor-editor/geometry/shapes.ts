/** Outlines on a floor, in whole centimetres. */
import polylabel from 'polylabel';
import type { Point } from '../../api/generated';

export type Shape = Point[];
export type Edge = [Point, Point];
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Lines this close are one piece of tape. */
export const TAPE = 2.5;
/** How far rounding to whole centimetres can put a point off its line. */
const ROUNDING = 0.75;

export const distance = (a: Point, b: Point): number => Math.hypot(a[0] - b[0], a[1] - b[1]);
export const isSame = (a: Point, b: Point): boolean => a[0] === b[0] && a[1] === b[1];
export const rounded = ([x, y]: Point): Point => [Math.round(x), Math.round(y)];
export const along = ([a, b]: Edge, share: number): Point => [
  a[0] + (b[0] - a[0]) * share,
  a[1] + (b[1] - a[1]) * share,
];
export const middle = (edge: Edge): Point => along(edge, 0.5);
/** The stretches of an open line. */
export const legs = (path: Point[]): Edge[] => path.slice(1).map((to, index) => [path[index] ?? to, to]);
export const edges = (shape: Shape): Edge[] => legs([...shape, ...shape.slice(0, 1)]);
export const rectangle = ([left, top]: Point, [right, bottom]: Point): Shape => [
  [left, top],
  [right, top],
  [right, bottom],
  [left, bottom],
];

export const area = (shape: Shape): number =>
  Math.abs(edges(shape).reduce((sum, [a, b]) => sum + a[0] * b[1] - b[0] * a[1], 0)) / 2;

/** Whether it is more than a sliver, which the tape alone would cover. */
export const isGround = (shape: Shape): boolean =>
  area(shape) > TAPE * edges(shape).reduce((sum, edge) => sum + distance(...edge), 0);

export function boxOf(points: Point[]): Box {
  const [xs, ys] = [points.map(([x]) => x), points.map(([, y]) => y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return points.length > 0
    ? { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y }
    : { x: 0, y: 0, width: 0, height: 0 };
}

export function contains(shape: Shape, [x, y]: Point): boolean {
  const isToTheRight = ([a, b]: Edge): boolean =>
    a[1] > y !== b[1] > y && x < along([a, b], (y - a[1]) / (b[1] - a[1]))[0];
  return edges(shape).filter(isToTheRight).length % 2 === 1;
}

/** The point of an edge that is nearest to another point. */
export function foot([a, b]: Edge, [x, y]: Point): Point {
  const share = ((x - a[0]) * (b[0] - a[0]) + (y - a[1]) * (b[1] - a[1])) / (distance(a, b) ** 2 || 1);
  return along([a, b], Math.min(1, Math.max(0, share)));
}

export const offset = (edge: Edge, point: Point): number => distance(foot(edge, point), point);

export function nearest<T>(items: T[], away: (item: T) => number, within: number): T | undefined {
  let best: T | undefined;
  for (const item of items) if (away(item) <= within && (!best || away(item) < away(best))) best = item;
  return best;
}

export const nearestPoint = (points: Point[], to: Point, within: number): Point | undefined =>
  nearest(points, (point) => distance(point, to), within);

const hearts = new WeakMap<Shape, { centre: Point; radius: number }>();

/** The largest circle that fits, for writing in. */
export function heartOf(shape: Shape): { centre: Point; radius: number } {
  let heart = hearts.get(shape);
  if (!heart) {
    const { width, height } = boxOf(shape);
    const pole = polylabel([shape], Math.max(2, width / 50, height / 50));
    hearts.set(shape, (heart = { centre: [pole[0], pole[1]], radius: pole.distance }));
  }
  return heart;
}

/** With a corner wherever one of `points` lies on a side, so that neighbours have the very same line between them. */
export function welded(shape: Shape, points: Point[]): Shape {
  const { x, y, width, height } = boxOf(shape);
  const isNear = ([px, py]: Point): boolean => Math.max(x - px, px - x - width, y - py, py - y - height) <= TAPE;
  const ring = [...shape];
  for (const point of points.filter(isNear)) {
    const sides = edges(ring);
    const side = nearest(sides, (edge) => offset(edge, point), TAPE);
    if (side && !ring.some((corner) => isSame(corner, point))) ring.splice(sides.indexOf(side) + 1, 0, point);
  }
  return ring;
}

/** The same shapes with the very same corners wherever they meet, and at each of `extra`. */
export function knit(shapes: Shape[], extra: Point[] = []): Shape[] {
  const corners = [...extra];
  const gathered = (point: Point): Point => {
    const twin = corners.find((other) => Math.abs(other[0] - point[0]) <= TAPE && distance(other, point) <= TAPE);
    if (!twin) corners.push(point);
    return twin ?? point;
  };
  return shapes.map((shape) => shape.map(gathered)).map((shape) => welded(shape, corners));
}

/** Without the corners at which it does not turn, and without spikes that have no width. */
export function simplified(shape: Shape): Shape {
  const ring = shape.map((point) => ({ point, dropped: [] as Point[] }));
  for (let index = 0; ring.length > 2 && index < ring.length; index++) {
    const [before, corner, after] = [ring.at(index - 1), ring[index], ring[(index + 1) % ring.length]];
    if (!before || !corner || !after) continue;
    const [a, b, c] = [before.point, corner.point, after.point];
    const skipped = [...before.dropped, b, ...corner.dropped];
    const isStraight = skipped.every((point) => offset([a, c], point) <= ROUNDING);
    if (isStraight || Math.min(offset([a, b], c), offset([b, c], a)) <= ROUNDING) {
      before.dropped = isStraight ? skipped : [];
      ring.splice(index, 1);
      index = -1;
    }
  }
  return ring.map(({ point }) => point);
}

/** The stretches of tape that lie between two shapes. */
export function between(a: Shape, b: Shape): Edge[] {
  const isOnB = (point: Point): boolean => edges(b).some((edge) => offset(edge, point) <= TAPE);
  return edges(welded(a, b)).filter((edge) => distance(...edge) > TAPE && [...edge, middle(edge)].every(isOnB));
}
