/** How pieces and resources look, and what they are called. */
import type { NightColour, NightSize, NightUnitView, NightWorks } from '../../api/generated';

export const colours = ['black', 'red', 'green', 'blue', 'yellow'] as const;

/** Each sign is a path in a square of 10 about the origin. It is enough to tell the colours apart. */
export const callings: Record<NightColour, { name: string; lit: string; shaded: string; sign: string }> = {
  black: { name: 'soldier', lit: '#4d5578', shaded: '#20243a', sign: 'M-5 1 0-4 5 1v3L0-1-5 4z' },
  red: { name: 'attacker', lit: '#ff4d5e', shaded: '#ad1230', sign: 'M0-6 2-3v4h2.5v2H1v3h-2V3h-3.5V1H-2v-4z' },
  green: { name: 'defender', lit: '#3fe08f', shaded: '#12894f', sign: 'M-4-4h8v4q0 4-4 5.5Q-4 4-4 0z' },
  blue: {
    name: 'observer',
    lit: '#6c9bff',
    shaded: '#2b49d6',
    sign: 'M-6 0q6-8 12 0-6 8-12 0zm4 0a2 2 0 0 0 4 0 2 2 0 0 0-4 0z',
  },
  yellow: { name: 'philosopher', lit: '#ffe45c', shaded: '#d19b12', sign: 'M0-6q1 5 5 6-4 1-5 6-1-5-5-6 4-1 5-6z' },
};

export const works: Record<NightWorks, { serves: NightColour; shape: string }> = {
  barracks: { serves: 'red', shape: 'M-7 6 0-6 7 6H2L0 1-2 6z' },
  fortress: { serves: 'green', shape: 'M-6 6V-6h3v3h1.5v-3h3v3H3v-3h3V6H2V2h-4v4z' },
  university: { serves: 'blue', shape: 'M0-3q3-3 7-2v9q-4-1-7 2-3-3-7-2v-9q4-1 7 2z' },
  temple: { serves: 'yellow', shape: 'M-7-2 0-7 7-2H5v6h2v2H-7V4h2v-6zm4 0v6h2v-6zm4 0v6h2v-6z' },
};

export type Look = Pick<NightUnitView, 'side' | 'size' | 'colour'> &
  Partial<Pick<NightUnitView, 'cores' | 'is_blind' | 'is_demoralised'>>;

export const formName = (size: NightSize, colour: NightColour): string =>
  size === 'grunt' ? size : `${callings[colour].name} ${size}`;

export function describe({ size, colour, cores, is_blind, is_demoralised }: Look, count = 1): string {
  const notes = [
    is_blind && 'blind',
    is_demoralised && 'demoralised',
    cores?.length && `hiding ${cores.map((core) => callings[core].name).join(' then ')}`,
  ].filter(Boolean);
  const name = count > 1 ? `${count} ${formName(size, colour)}s` : formName(size, colour);
  return notes.length > 0 ? `${name} (${notes.join(', ')})` : name;
}

export interface Stack {
  unit: NightUnitView;
  ids: number[];
}

const sizes: NightSize[] = ['queen', 'drone', 'pawn', 'grunt'];

/** Units that nobody could tell apart, together: by side, and the largest first. */
export function stacked(units: NightUnitView[]): Stack[] {
  const stacks = new Map<string, Stack>();
  for (const unit of units) {
    const key = `${unit.province} ${unit.side} ${describe(unit)}`;
    stacks.set(key, { unit: stacks.get(key)?.unit ?? unit, ids: [...(stacks.get(key)?.ids ?? []), unit.id] });
  }
  return [...stacks.values()].sort(
    ({ unit: a }, { unit: b }) => b.side.localeCompare(a.side) || sizes.indexOf(a.size) - sizes.indexOf(b.size),
  );
}
