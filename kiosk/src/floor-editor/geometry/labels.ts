import type { Layout, Plot } from '../../api/generated';
import { boxOf, distance, heartOf, nearest, type Shape } from './shapes';

/** A, B and so on, and AA after Z. */
const letters = (row: number): string =>
  (row < 26 ? '' : letters(Math.floor(row / 26) - 1)) + String.fromCharCode(65 + (row % 26));

/** A new territory, with its nearest neighbour's letter and the first number that is free. */
export function newPlot(shape: Shape, others: Plot[]): Plot {
  const neighbour = nearest(others, (other) => distance(heartOf(other.shape).centre, heartOf(shape).centre), Infinity);
  const row = /^[A-Z]{1,2}(?=\d)/.exec(neighbour?.label ?? '')?.[0] ?? 'A';
  const taken = new Set(others.flatMap(({ id, label }) => [id.toUpperCase(), label.toUpperCase()]));
  let number = 1;
  while (taken.has(`${row}${number}`)) number++;
  return { id: `${row}${number}`.toLowerCase(), label: `${row}${number}`, shape };
}

/** The overrides follow their territories to new ids. Those that `idOf` gives no id are dropped. */
export function following(layout: Layout, territories: Plot[], idOf: (id: string) => string | undefined): Layout {
  const seen = new Set<string>();
  const follow = (pairs: Layout['joined']): Layout['joined'] =>
    pairs.flatMap((pair) => {
      const [a, b] = pair.map(idOf).sort();
      if (!a || !b || a === b || seen.has(`${a}/${b}`)) return [];
      seen.add(`${a}/${b}`);
      return [[a, b]];
    });
  return { territories, joined: follow(layout.joined), parted: follow(layout.parted) };
}

/** A letter for each row from the top, and numbers from the left. */
export function relabelled(layout: Layout): Layout {
  const by =
    (axis: 0 | 1) =>
    (a: Plot, b: Plot): number =>
      heartOf(a.shape).centre[axis] - heartOf(b.shape).centre[axis];
  const depths = layout.territories.map(({ shape }) => boxOf(shape).height).sort((a, b) => a - b);
  const rowDepth = 0.55 * (depths[Math.floor(depths.length / 2)] ?? 0);
  const rows: Plot[][] = [];
  for (const plot of layout.territories.toSorted(by(1))) {
    const row = rows.at(-1);
    if (row?.[0] && by(1)(plot, row[0]) < rowDepth) row.push(plot);
    else rows.push([plot]);
  }
  const labels = rows.flatMap((row, index) =>
    row.sort(by(0)).map((plot, place) => ({ plot, label: `${letters(index)}${place + 1}` })),
  );
  const territories = labels.map(({ plot, label }) => ({ ...plot, label, id: label.toLowerCase() }));
  return following(layout, territories, (id) => labels.find(({ plot }) => plot.id === id)?.label.toLowerCase());
}
