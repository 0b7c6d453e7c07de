/** Reshaping a territory by hand. Its neighbours follow, since they share the tape. */
import type { Layout, Point } from '../../api/generated';
import type { Touch } from '../gestures';
import { knitted, shapesOf, shifted } from './edits';
import { distance, edges, foot, isSame, middle, nearest, offset, rounded, TAPE, type Edge, type Shape } from './shapes';
import { snapped, stepped } from './snapping';

/** The layout as it would be, if what is held were let go there. */
type Reshaping = (to: Touch) => Layout;

/** A corner, or the middle of a side, or else any point of the outline, which becomes a corner. */
export function reshaping(layout: Layout, shape: Shape, { point, reach }: Touch, pull: number): Reshaping | undefined {
  const handles = edges(shape).flatMap((side) => [{ at: side[0] }, { at: middle(side), side }]);
  const handle = nearest(handles, ({ at }) => distance(at, point), reach);
  if (handle) return handle.side ? sliding(layout, handle.side, point) : moving(layout, handle.at, pull);
  const side = nearest(edges(shape), (side) => offset(side, point), reach / 2);
  return side && moving(layout, rounded(foot(side, point)), pull);
}

function moving(layout: Layout, corner: Point, pull: number): Reshaping {
  const knit = knitted(layout, [corner]);
  const tape = shapesOf(knit).flatMap(edges);
  const isHeld = (edge: Edge): boolean => edge.some((end) => isSame(end, corner));
  const [still, guides] = [tape.filter((edge) => !isHeld(edge)), tape.filter(isHeld).flat()];
  return ({ point }) => {
    const [x, y] = snapped(point, still, guides, pull);
    return shifted(knit, [corner], [x - corner[0], y - corner[1]]);
  };
}

function sliding(layout: Layout, side: Edge, from: Point): Reshaping {
  const knit = knitted(layout);
  const corners = shapesOf(knit).flatMap((shape) => shape.filter((corner) => offset(side, corner) <= TAPE));
  const [a, b] = side;
  const [right, down] = [(b[1] - a[1]) / distance(a, b), (a[0] - b[0]) / distance(a, b)];
  return ({ point }) => {
    const far = stepped((point[0] - from[0]) * right + (point[1] - from[1]) * down);
    return shifted(knit, corners, rounded([far * right, far * down]));
  };
}
