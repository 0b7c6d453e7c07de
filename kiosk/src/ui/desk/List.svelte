<script lang="ts" generics="T">
  import { untrack, type Snippet } from 'svelte';
  import { SteadyList, type Steadying } from '../steady.svelte';
  import type { Pages } from './pages.svelte';

  interface Props extends Omit<Steadying<T>, 'isHeld' | 'isBeyond'> {
    label: string;
    items: T[];
    pages?: Pages;
    isBeyond?: (item: T) => boolean;
    isMarked?: (item: T) => boolean;
    /** A few words of it, to announce its arrival. */
    gist: (item: T) => string;
    /** What has become of one that has gone. */
    fate: (item: T) => string | undefined;
    content: Snippet<[T]>;
    actions: Snippet<[T]>;
    /** Said while there are none. */
    children: Snippet;
  }

  /** Things on the desk, and what can be done with each. A mouse holds it still; for a finger it is always held. */
  const { label, items, pages, isMarked, gist, fate, content, actions, children, ...steadying }: Props = $props();
  const isTouched = matchMedia('(any-pointer: coarse)').matches;
  let isPointedAt = $state(false);
  const list = new SteadyList(() => items, {
    isBeyond: (item) => Number(steadying.keyOf(item)) <= (pages?.older ?? -1),
    ...untrack(() => steadying),
    isHeld: () => isTouched || isPointedAt,
  });
  const waiting = $derived(list.waiting);
  const refresh = (): void => list.refresh();

  $effect.pre(() => {
    if (pages?.turns) untrack(refresh);
  });
</script>

<div class="stack">
  <p class="bar strip">
    {#if waiting[0]}
      <button class="grow arrivals" onclick={refresh}>
        <span class="red">{waiting.length} {steadying.appends ? 'more' : 'new'}</span>
        <span class="one-line grow">{gist(waiting[0])}</span>
      </button>
    {:else}
      <span class="quiet one-line grow">{label}</span>
      {#if list.rows.some(({ isGone }) => isGone)}<button onclick={refresh}>Tidy</button>{/if}
    {/if}
    {#if pages}
      <button aria-label="Newer" disabled={pages.isAtNewest} onclick={() => pages.turn('newer')}>‹</button>
      <button aria-label="Older" disabled={pages.older === null} onclick={() => pages.turn('older')}>›</button>
    {/if}
  </p>
  <ul
    class="stack"
    aria-label={label}
    onpointerenter={() => (isPointedAt = true)}
    onpointerleave={() => (isPointedAt = false)}
  >
    {#each list.rows as { key, item, isGone } (key)}
      <li class={{ marked: !isGone && isMarked?.(item), isGone }}>
        <div>{@render content(item)}</div>
        <div class="row">{@render actions(item)}</div>
        {#if isGone}<p class="fate quiet">{fate(item) ?? 'Somebody else has dealt with this.'}</p>{/if}
      </li>
    {:else}
      <li class="quiet empty">{@render children()}</li>
    {/each}
  </ul>
</div>

<style>
  .bar {
    gap: 0.4rem;
    height: var(--touch);
    font-size: 0.9rem;
  }
  .bar button:not(.grow) {
    flex: none;
    min-width: var(--touch);
  }
  .bar [aria-label] {
    font-size: 1.5rem;
  }
  .arrivals {
    padding-inline: 0.4rem;
    font-weight: 500;
    line-height: 1.3;
    text-align: left;
  }
  .red {
    flex: none;
    padding: 0.1em 0.5em;
    border-radius: 1em;
    font-weight: 800;
  }
  li:not(.empty) {
    position: relative;
    display: grid;
    gap: 0.35rem;
    padding: 0.55rem 0.7rem;
    border-left: 3px solid var(--edge);
    border-radius: var(--round);
    background: var(--lacquer);
  }
  li.marked {
    border-left: 7px double var(--gold);
    padding-left: calc(0.7rem - 4px);
  }
  .row {
    justify-content: end;
    font-size: 0.85rem;
  }
  .row :global(button) {
    min-width: var(--touch);
    padding-inline: 0.45rem;
  }
  .isGone div {
    visibility: hidden;
  }
  .fate {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    font-style: italic;
  }
</style>
