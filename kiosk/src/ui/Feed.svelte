<script lang="ts">
  import type { Line } from '../api/generated';
  import { useLive } from '../api/live.svelte';
  import Badge from './Badge.svelte';

  interface Props {
    /** Left out, they are all the game's lines. */
    lines?: Line[];
    limit?: number;
  }

  const { lines, limit = 40 }: Props = $props();
  const live = useLive();
</script>

<ol aria-label="The feed, newest first">
  {#each (lines ?? live.view.feed).slice(-limit).reverse() as line (line)}
    {const player = $derived(line.seat === undefined ? undefined : live.players[line.seat])}
    <li class={line.kind}>
      <span class="mark">
        {#if player}<Badge {player} bare />{:else}<span aria-hidden="true">
            {line.kind === 'comment' ? '“' : '◆'}
          </span>{/if}
      </span>
      <p class="grow">{line.text}</p>
    </li>
  {:else}
    <li class="quiet">Nothing has happened yet.</li>
  {/each}
</ol>

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.3em 0;
    border-bottom: 1px solid #ffffff12;
  }
  .mark {
    flex: none;
    width: 1.2em;
    color: var(--gold);
    text-align: center;
  }
  .comment {
    font-style: italic;
    color: var(--gold);
  }
  .veto,
  .struck,
  .fall {
    font-weight: 800;
    color: var(--pepper-light);
  }
  .victory,
  .adopted,
  .last-call,
  .time-up {
    font-weight: 800;
  }
  .move,
  .census,
  .record,
  .undo {
    color: var(--mist);
  }
</style>
