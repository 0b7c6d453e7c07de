import type { Floor, Point, Region } from '../../../api/generated';

/** How far out of true the map may be drawn to fill its space, for the sake of larger territories. */
const STRETCH = 1.3;

export interface Size {
  width: number;
  height: number;
}

/** The floor after some quarter turns, stretched towards the shape of any `box`. `scale` multiplies every length. */
export function turned(floor: Floor, turns: number, box?: Size, scale = 1): Size & { regions: Region[] } {
  const [across, down] = turns % 2 ? [floor.height, floor.width] : [floor.width, floor.height];
  const slack = box?.height ? box.width / box.height / (across / down) : 1;
  const stretched = (by: number): number => scale * Math.min(STRETCH, Math.max(1, by));
  const [width, height] = [across * stretched(slack), down * stretched(1 / slack)];

  function moved([x, y]: Point): Point {
    const quarters: Point[] = [
      [x, y],
      [floor.height - y, x],
      [floor.width - x, floor.height - y],
      [y, floor.width - x],
    ];
    const [right, below] = quarters[turns] ?? [x, y];
    return [Math.round((right * width) / across), Math.round((below * height) / down)];
  }

  const regions = floor.territories.map((one) => ({ ...one, centre: moved(one.centre), shape: one.shape.map(moved) }));
  return { width, height, regions };
}
