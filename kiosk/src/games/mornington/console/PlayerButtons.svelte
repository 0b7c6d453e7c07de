<script lang="ts">
  import type { Snippet } from 'svelte';
  import { seated } from '../../../api/players';
  import { useGame } from '../game';

  interface Props {
    title: string;
    hint: string;
    /** The player whom the keys have chosen. */
    chosen: string | undefined;
    button: Snippet<[string]>;
  }

  /** One button for each player, always in the same place. */
  const { title, hint, chosen, button }: Props = $props();
  const live = useGame();
</script>

<h2 class="one-line">{title} <span class="quiet">{hint}</span></h2>
<ul aria-label={title}>
  {#each seated(live.state) as [id] (id)}<li aria-current={id === chosen}>{@render button(id)}</li>{/each}
</ul>

<style>
  h2 {
    flex: none;
    font-size: 1.1rem;
    color: var(--heading, var(--gold));
  }
  span {
    display: var(--hint, inline);
    font: 500 0.85rem var(--text);
    letter-spacing: 0;
  }
  ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(var(--across), 1fr);
    grid-auto-rows: minmax(var(--touch), var(--tallest));
    gap: 0.25rem;
    min-height: 0;
  }
  li {
    position: relative;
    border-radius: var(--round);
  }
  [aria-current='true'] {
    outline: 3px solid var(--ivory);
  }
  li > :global(button) {
    position: absolute;
    inset: 0;
    width: 100%;
    gap: 0.3em;
    padding: 0.1rem 0.35em;
    font-size: var(--name-size);
    text-align: left;
  }
  li :global(.badge) {
    flex: none;
  }
</style>
