/** The games that have screens of their own. To add one, make its folder in `games` and give it a line here. */
import type { Component } from 'svelte';

/** By ruleset, which is the folder's name too. `isPrivate` ticks Private in the new-game form. */
export const games: Record<string, { title: string; isPrivate?: boolean }> = {
  mornington: { title: 'Mornington Azad' },
  rhetoric: { title: 'Blood, Love, and Rhetoric' },
  lakkar: { title: 'Special Circumstances: Lakkar Cell', isPrivate: true },
  'one-night': { title: 'One-Night Strategic Azad' },
};

type Loader<Props extends object> = () => Promise<{ default: Component<Props> }>;

const files = import.meta.glob('../games/*/*.svelte');

/** Finds the first of these components that a game has at the top of its folder. */
export const componentOf = <Props extends object = Record<string, never>>(
  ruleset: string,
  ...names: string[]
): Loader<Props> | undefined =>
  names.map((name) => files[`../games/${ruleset}/${name}.svelte`] as Loader<Props> | undefined).find(Boolean);
