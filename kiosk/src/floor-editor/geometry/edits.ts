/** Each edit gives a new layout, or throws a sentence that says why it cannot be made. */
import type { Layout, Plot, Point } from '../../api/generated';
import { carriedOn, cut, together, without } from './cutting';
import { following, newPlot } from './labels';
import { area, between, isGround, isSame, knit, simplified, type Shape } from './shapes';

export const bare: Layout = { territories: [], joined: [], parted: [] };

export const shapesOf = (layout: Layout): Shape[] => layout.territories.map(({ shape }) => shape);

/** Every shape has a corner wherever another's meets its side, and at each of `extra`. */
export function knitted(layout: Layout, extra: Point[] = []): Layout {
  const shapes = knit(shapesOf(layout), extra);
  return { ...layout, territories: layout.territories.map((plot, index) => ({ ...plot, shape: shapes[index] ?? [] })) };
}

/** Neighbours are drawn together after each edit, so that rounding never adds up to a gap. */
export function settled(layout: Layout): Layout {
  const territories = knitted(layout).territories.map((plot) => ({ ...plot, shape: simplified(plot.shape) }));
  const flat = territories.find(({ shape }) => !isGround(shape));
  if (flat) throw new Error(`That would leave nothing of ${flat.label}. Merge or erase it instead.`);
  return { ...layout, territories };
}

/** Ground that is taken already stays with its territory. */
export function drawn(layout: Layout, outline: Shape): Layout {
  if (!isGround(outline)) throw new Error('That outline has no room inside it.');
  const patches = without(outline, shapesOf(layout));
  if (patches.length === 0) throw new Error('That ground is taken. Use Split to divide a territory.');
  const territories = [...layout.territories];
  for (const [shape = [], hole] of patches) {
    if (hole) throw new Error('A territory cannot surround another. Draw it in two halves.');
    territories.push(newPlot(shape, territories));
  }
  return settled({ ...layout, territories });
}

export const crossesAny = (layout: Layout, path: Point[]): boolean =>
  shapesOf(layout).some((shape) => cut(shape, path).length > 1);

/** The largest piece keeps the label and what stands there. A line that divides nothing is carried on until it does. */
export function split(layout: Layout, path: Point[]): Layout {
  const line = crossesAny(layout, path) ? path : carriedOn(path, shapesOf(layout));
  const territories = [...layout.territories];
  const pieces = new Map<string, Plot[]>();
  layout.territories.forEach((plot, index) => {
    const [shape = plot.shape, ...rest] = cut(plot.shape, line).sort((a, b) => area(b) - area(a));
    const [largest, before] = [{ ...plot, shape }, territories.length];
    territories[index] = largest;
    for (const piece of rest) territories.push(newPlot(piece, territories));
    pieces.set(plot.id, [largest, ...territories.slice(before)]);
  });
  const parted = layout.parted.flatMap((pair) => {
    const [these = [], those = []] = pair.map((id) => pieces.get(id));
    const beside = (a: Plot): Plot[] => those.filter((b) => between(a.shape, b.shape).length > 0);
    return these.flatMap((a) => beside(a).map((b): [string, string] => [a.id, b.id]));
  });
  if (territories.length === layout.territories.length) throw new Error('That line divides no territory.');
  return settled({ ...layout, territories, parted });
}

/** The first keeps its label, and gains what stood in the second. */
export function merged(layout: Layout, first: Plot, second: Plot): Layout {
  const [[shape, hole] = [], apart] = together(first.shape, second.shape);
  if (!shape || apart) throw new Error(`${first.label} and ${second.label} do not share a side.`);
  if (hole) throw new Error(`${first.label} and ${second.label} would surround other ground.`);
  const whole: Plot = {
    ...first,
    shape,
    name: first.name ?? second.name,
    home: first.home || second.home,
    plant: first.plant || second.plant,
    terrain: first.terrain ?? second.terrain,
  };
  const territories = amended(layout, first.id, whole).territories.filter(({ id }) => id !== second.id);
  return settled(following(layout, territories, (id) => (id === second.id ? first.id : id)));
}

export function erased(layout: Layout, gone: string): Layout {
  const territories = layout.territories.filter(({ id }) => id !== gone);
  return following(layout, territories, (id) => (id === gone ? undefined : id));
}

export const amended = (layout: Layout, id: string, change: Partial<Plot>): Layout => ({
  ...layout,
  territories: layout.territories.map((plot) => (plot.id === id ? { ...plot, ...change } : plot)),
});

/** Moves corners, in every territory that has them. */
export function shifted(layout: Layout, corners: Point[], [right, down]: Point): Layout {
  const shift = (point: Point): Point =>
    corners.some((corner) => isSame(corner, point)) ? [point[0] + right, point[1] + down] : point;
  return { ...layout, territories: layout.territories.map((plot) => ({ ...plot, shape: plot.shape.map(shift) })) };
}

/** Takes away an override between two territories if there is one, and otherwise reverses what the hub found. */
export function overridden(layout: Layout, a: string, b: string, found: Layout['joined']): Layout {
  const isThese = (pair: string[]): boolean => pair.includes(a) && pair.includes(b);
  const kind =
    (['joined', 'parted'] as const).find((kind) => layout[kind].some(isThese)) ??
    (found.some(isThese) ? 'parted' : 'joined');
  const pairs = layout[kind];
  return { ...layout, [kind]: pairs.some(isThese) ? pairs.filter((pair) => !isThese(pair)) : [...pairs, [a, b]] };
}
