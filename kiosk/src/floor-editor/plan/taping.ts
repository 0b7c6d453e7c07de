import type { Floor, Point, TapeRun } from '../../api/generated';
import { lengths } from '../lengths.svelte';

export interface Step {
  what: string;
  /** Readings of the tape measure. */
  marks: string[];
}

export const isAcross = ({ from, to }: TapeRun): boolean => from[1] === to[1];
export const isDown = ({ from, to }: TapeRun): boolean => from[0] === to[0];

/** The runs of tape in the order to lay them. Those that start and end alike share a step. */
export function steps({ width, height }: Floor, runs: TapeRun[]): Step[] {
  const [mark, exact] = [lengths.mark.bind(lengths), lengths.exact.bind(lengths)];
  const spot = (point: Point): string => `(${point.map(mark).join(', ')})`;
  const span = (from: number, to: number): string => `from ${mark(from)} to ${exact(to)}`;
  const grouped = new Map<string, string[]>();
  const add = (what: string, reading: string): void => void grouped.set(what, [...(grouped.get(what) ?? []), reading]);
  const isWide = (run: TapeRun): boolean => isAcross(run) && run.to[0] - run.from[0] === width;
  const isDeep = (run: TapeRun): boolean => isDown(run) && run.to[1] - run.from[1] === height;

  for (const { from } of runs.filter(isWide)) add('Lines right across, this far down', mark(from[1]));
  for (const { from } of runs.filter(isDeep)) add('Lines from top to bottom, this far along', mark(from[0]));
  for (const run of runs.filter((run) => !isWide(run) && !isDeep(run))) {
    const { from, to } = run;
    if (isAcross(run)) add(`Lines ${span(from[0], to[0])} along, this far down`, mark(from[1]));
    else if (isDown(run)) add(`Lines ${span(from[1], to[1])} down, this far along`, mark(from[0]));
    else add('Slanting lines, between points that are so far (along, down)', `${spot(from)} to ${spot(to)}`);
  }
  const corners = `Mark the corners of a rectangle ${exact(width)} by ${exact(height)}. It is true when both diagonals are`;
  return [
    { what: corners, marks: [exact(Math.hypot(width, height))] },
    ...[...grouped].map(([what, marks]) => ({ what, marks })),
  ];
}
