/** A force as the counts of a number pad, and the shares of it that take one tap. */
import type { Force, MorningtonView } from '../../../api/generated';
import type { Count } from '../../../ui/NumberPad.svelte';
import { kinds, noUnits, sizeOf } from '../game';

export const countsOf = (
  force: Force,
  onchange: (force: Force) => void,
): (Count & { icon: (typeof kinds)[number] })[] =>
  kinds.map((kind) => ({
    label: kind,
    icon: kind,
    value: force[kind],
    set: (count) => onchange({ ...force, [kind]: count }),
  }));

/** The invented units that are on the floor. */
export const built = ({ rules, territories }: MorningtonView): number[] =>
  rules
    .filter(
      ({ design, status }) => design && territories[design.at]?.plant?.built && ['adopted', 'open'].includes(status),
    )
    .map(({ number }) => number);

/** One is of the cheapest kind. Half is of each kind, and the odd ones go and stay by turns. */
export function sharesOf(all: Force): Record<'One' | 'Half' | 'All', Force> {
  const cheapest = kinds.find((kind) => all[kind] > 0);
  const one = cheapest ? { ...noUnits, [cheapest]: 1 } : { ...noUnits, invented: all.invented?.slice(0, 1) };
  const half = { ...noUnits };
  let counted = 0;
  for (const kind of kinds) half[kind] = -Math.ceil(counted / 2) + Math.ceil((counted += all[kind]) / 2);
  return { One: one, Half: sizeOf(half) > 0 ? half : one, All: all };
}
