import type { Point } from '../../api/generated';
import { foot, nearest, nearestPoint, offset, rounded, type Edge } from './shapes';

/** Nobody tapes more finely than this. */
const STEP = 5;

export const stepped = (length: number): number => Math.round(length / STEP) * STEP;

/** Where a point was meant to go: on a corner or a line of `tape`, or else level or plumb with one of `guides`. */
export function snapped(point: Point, tape: Edge[], guides: Point[], reach: number): Point {
  const corner = nearestPoint(tape.flat(), point, reach);
  if (corner) return corner;
  const aligned = (axis: 0 | 1): number =>
    nearest(guides, (guide) => Math.abs(guide[axis] - point[axis]), reach / 2)?.[axis] ?? stepped(point[axis]);
  const free: Point = [aligned(0), aligned(1)];
  const line = nearest(tape, (edge) => offset(edge, point), reach);
  return line ? rounded(foot(line, free)) : free;
}
