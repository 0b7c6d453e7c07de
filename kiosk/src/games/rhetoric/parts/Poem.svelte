<script lang="ts">
  import type { PoemLine } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import { courtierOf, useGame, wordsOf } from '../game';
  import Claims from './Claims.svelte';

  interface Props {
    id: string;
    /** Without the claims in the margin. */
    bare?: boolean;
    /** Makes each line a button. Lines count from 1. */
    onmend?: ((number: number) => void) | undefined;
  }

  const { id, bare = false, onmend }: Props = $props();
  const live = useGame();
  const game = $derived(live.state);
  const { poem } = $derived(courtierOf(game, id));
  const scenes = $derived([...new Set(poem.map(({ scene }) => scene))]);
</script>

{#snippet words(line: PoemLine)}
  <span class={['verse', { quiet: !line.text }]}>{wordsOf(line)}</span>
  {#if !bare}<small><Claims claims={line.claims} /></small>{/if}
{/snippet}

{#each scenes as scene (scene)}
  {const laurel = $derived(game.laurels.find((laurel) => laurel.scene === scene && laurel.player === id))}
  <div class={['stanza', { last: scene === game.verses.length }]}>
    {#each poem as line, index (index)}
      {#if line.scene === scene}
        {#if onmend}
          <button class="line" onclick={() => onmend(index + 1)}>
            {@render words(line)}
          </button>
        {:else}
          <p class="line">{@render words(line)}</p>
        {/if}
      {/if}
    {/each}
    {#if laurel && !bare}
      <small class="laurel">Won this scene{laurel.point ? `, for a point of ${capitalised(laurel.point)}` : ''}</small>
    {/if}
  </div>
{:else}
  <p class="verse quiet">No line yet.</p>
{/each}

<style>
  .stanza {
    margin-top: 0.6em;
    break-inside: avoid;
  }
  .last {
    padding-left: 1em;
  }
  .stanza .line.line.line {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: space-between;
    gap: 0;
    width: 100%;
    min-height: 0;
    padding: 0;
    border: 0;
    font-weight: 500;
    text-align: left;
    background: none;
    overflow-wrap: anywhere;
  }
  .stanza button.line.line.line {
    min-height: 1.5rem;
  }
  .verse {
    padding-left: 1em;
    text-indent: -1em;
  }
  small {
    margin-left: auto;
    font-size: 0.72em;
  }
  .laurel {
    display: block;
    font-weight: 800;
    color: var(--rubric);
    text-align: right;
  }
</style>
