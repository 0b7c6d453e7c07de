/** Cutting shapes along a line, and putting them together. */
import { difference, union } from 'polyclip-ts';
import type { Point } from '../../api/generated';
import {
  along,
  contains,
  distance,
  edges,
  isGround,
  isSame,
  knit,
  legs,
  middle,
  nearestPoint,
  offset,
  rounded,
  simplified,
  TAPE,
  welded,
  type Edge,
  type Shape,
} from './shapes';

/** An outline, and then its holes. */
export type Patch = Shape[];

const isOnOutline = (shape: Shape, point: Point): boolean => edges(shape).some((edge) => offset(edge, point) <= TAPE);

/** How far along `leg` its line meets `edge`, as a share of its length. */
function meeting([a, b]: Edge, [c, d]: Edge): number[] {
  const turn = (b[0] - a[0]) * (d[1] - c[1]) - (b[1] - a[1]) * (d[0] - c[0]);
  const share = ([from, to]: Edge): number =>
    ((c[0] - a[0]) * (to[1] - from[1]) - (c[1] - a[1]) * (to[0] - from[0])) / turn;
  const onEdge = share([a, b]);
  return turn !== 0 && onEdge >= 0 && onEdge <= 1 ? [share([c, d])] : [];
}

/** The parts of a line that run through a shape from outline to outline. */
function chords(shape: Shape, path: Point[]): Point[][] {
  const stops = legs(path).flatMap((leg) => {
    const shares = edges(shape).flatMap((edge) => meeting(leg, edge).filter((share) => share > 0 && share < 1));
    const points = [...leg, ...shares.map((share) => rounded(along(leg, share)))];
    return points.sort((a, b) => distance(leg[0], a) - distance(leg[0], b));
  });
  const found: Point[][] = [];
  let chord: Point[] | undefined;
  for (const stop of stops) {
    const point = nearestPoint(shape, stop, TAPE) ?? stop;
    chord?.push(point);
    if (!isOnOutline(shape, point)) continue;
    if (chord) found.push(chord);
    chord = [point];
  }
  const isInside = (point: Point): boolean => contains(shape, point) && !isOnOutline(shape, point);
  return found.filter((chord) => legs(chord).map(middle).some(isInside));
}

/** The pieces into which a line cuts a shape: the shape alone, if it does not go right across. */
export function cut(shape: Shape, path: Point[]): Shape[] {
  for (const chord of chords(shape, path)) {
    const ends = [...chord.slice(0, 1), ...chord.slice(-1)];
    const ring = welded(shape, ends);
    const [start = 0, end = 0] = ends.map((point) => ring.findIndex((corner) => isSame(corner, point)));
    const arc = (from: number, to: number): Shape => [...ring, ...ring].slice(from, to + (to < from ? ring.length : 0));
    const halves = [
      [...arc(start, end), ...chord.toReversed()],
      [...arc(end, start), ...chord],
    ].map(simplified);
    if (start !== end && halves.every(isGround)) return halves.flatMap((half) => cut(half, path));
  }
  return [shape];
}

/** A line, with each end that stops short inside a shape carried on to that shape's outline. */
export function carriedOn(path: Point[], shapes: Shape[]): Point[] {
  const beyond = (leg: Edge | undefined): Point[] => {
    const shape = leg && shapes.find((shape) => contains(shape, leg[1]) && !isOnOutline(shape, leg[1]));
    if (!leg || !shape) return [];
    const shares = edges(shape).flatMap((edge) => meeting(leg, edge).filter((share) => share > 1));
    return shares.length > 0 ? [rounded(along(leg, Math.min(...shares)))] : [];
  };
  return [...beyond(legs(path.toReversed()).at(-1)), ...path, ...beyond(legs(path).at(-1))];
}

function combined(operation: typeof union, shape: Shape, others: Shape[]): Patch[] {
  const [first = [], ...rest] = knit([...others, shape])
    .map((part): Patch => [part])
    .reverse();
  const tidy = (ring: Shape): Shape => simplified(ring.map(rounded));
  return operation(first, ...rest)
    .map((patch) => patch.map(tidy))
    .filter(([outline = []]) => isGround(outline))
    .map((patch) => patch.filter(isGround));
}

export const together = (a: Shape, b: Shape): Patch[] => combined(union, a, [b]);
export const without = (shape: Shape, others: Shape[]): Patch[] => combined(difference, shape, others);
