/** Finds where a name can be written largest across some territories. Lengths are in pixels. */
import type { Point, Region } from '../../../api/generated';
import { boxOf, contains } from '../../../floor-editor/geometry/shapes';

/** The side of a square of the grid that is searched. */
const GRAIN = 0.25;
const LARGEST = 2.6;
/** A whole name is preferred to a short one that is up to this much larger. */
const WHOLE_NAME_WORTH = 1.35;
/** Letters may be narrowed to this, and a name at its least size may stick out of its land by as much. */
const SQUEEZE = 0.8;
const PADDING = 0.3;

export interface Room {
  centre: Point;
  width: number;
  height: number;
}

export interface Wording {
  lines: string[];
  /** Of its longest line, in ems. */
  width: number;
  isWhole: boolean;
}

export interface Placed extends Room {
  lines: string[];
  size: number;
  /** False if it had to be squeezed. */
  fits: boolean;
}

const squares = new WeakMap<Region, Point[]>();

/** The squares of the grid whose middles are in a territory. */
function squaresOf(region: Region, side: number): Point[] {
  let inside = squares.get(region);
  if (!inside) {
    const { x, y, width, height } = boxOf(region.shape);
    squares.set(region, (inside = []));
    for (let row = Math.floor(y / side); row * side < y + height; row++)
      for (let column = Math.floor(x / side); column * side < x + width; column++)
        // Off centre, so that no middle lies on a border.
        if (contains(region.shape, [(column + 0.501) * side, (row + 0.501) * side])) inside.push([column, row]);
  }
  return inside;
}

/** The rectangles in some territories that can be made no wider or taller, and some that can. */
export function roomsIn(regions: Region[], least: number): Room[] {
  const side = least * GRAIN;
  const land = regions.flatMap((region) => squaresOf(region, side));
  if (land.length === 0) return regions.map(({ centre }) => ({ centre, width: 0, height: 0 }));
  const { x, y, width, height } = boxOf(land);
  const stride = width + 2;
  const isLand = new Uint8Array(stride * (height + 1));
  for (const [column, row] of land) isLand[(row - y) * stride + column - x] = 1;
  const [depths, rooms] = [new Array<number>(stride).fill(0), [] as Room[]];
  for (let row = 0; row <= height; row++) {
    const open: { from: number; depth: number }[] = [];
    for (let column = 0; column < stride; column++) {
      const depth = isLand[row * stride + column] ? (depths[column] ?? 0) + 1 : 0;
      depths[column] = depth;
      let from = column;
      for (let last; (last = open.at(-1)) && last.depth > depth; open.pop()) {
        from = last.from;
        const centre: Point = [(x + (from + column) / 2) * side, (y + row + 1 - last.depth / 2) * side];
        rooms.push({ centre, width: (column - from) * side, height: last.depth * side });
      }
      if (depth > (open.at(-1)?.depth ?? 0)) open.push({ from, depth });
    }
  }
  return rooms;
}

/**
 * The best of the wordings in the best of the rooms, never smaller than `least`, and within a map that is so far
 * `across`. The last wording is the shortest.
 */
export function place(wordings: Wording[], rooms: Room[], least: number, across: number): Placed | undefined {
  let [best, bestWorth] = [undefined as Placed | undefined, -1];
  for (const { centre, width, height } of rooms)
    for (const wording of wordings) {
      const { lines } = wording;
      const natural = Math.min(
        width / (wording.width + 2 * PADDING),
        height / (lines.length + PADDING),
        LARGEST * least,
      );
      const fits = natural >= least;
      if (!fits && wording !== wordings.at(-1)) continue;
      // Of rooms that are equally good the largest is taken, so that the name stands in the middle.
      const worth = natural * (wording.isWhole && fits ? WHOLE_NAME_WORTH : 1) + (width * height) / least ** 2 / 100;
      if (worth <= bestWorth) continue;
      const size = Math.max(least, natural);
      const squeezed = Math.min(wording.width * size, Math.max(width - PADDING * size, SQUEEZE * wording.width * size));
      const x = Math.max(squeezed / 2, Math.min(across - squeezed / 2, centre[0]));
      [best, bestWorth] = [
        { centre: [x, centre[1]], lines, size, fits, width: squeezed, height: lines.length * size },
        worth,
      ];
    }
  return best;
}

/** The territories that can be reached from each other, largest group first. */
export function connected(ids: string[], borders: [string, string][]): string[][] {
  const groups = new Map(ids.map((id) => [id, [id]]));
  for (const [a, b] of borders) {
    const [ours, theirs] = [groups.get(a), groups.get(b)];
    if (!ours || !theirs || ours === theirs) continue;
    ours.push(...theirs);
    for (const id of theirs) groups.set(id, ours);
  }
  return [...new Set(groups.values())].sort((a, b) => b.length - a.length);
}

/** Where in a territory something of that size is clear of all the names. */
export function clearSpot({ centre, shape }: Region, width: number, height: number, names: Room[]): Point | undefined {
  const [box, [x, y]] = [boxOf(shape), centre];
  const [across, down] = [(box.width - width) / 2.4, (box.height - height) / 2.1];
  const isClear = ([px, py]: Point): boolean =>
    names.every(
      (name) =>
        Math.abs(px - name.centre[0]) > (width + name.width) / 2 ||
        Math.abs(py - name.centre[1]) > (height + name.height) * 0.44,
    );
  return [0, across, -across]
    .flatMap((right) => [0, down, -down].map((below): Point => [x + right, y + below]))
    .find((spot) => isClear(spot) && contains(shape, spot));
}
