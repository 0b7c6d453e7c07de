<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Line } from '../api/generated';
  import Badge from './Badge.svelte';

  interface Props {
    lines: Line[];
    players: Record<string, { seat: number; name: string }>;
    limit?: number;
    /** Buttons to go beside a line. */
    actions?: Snippet<[Line]>;
  }

  const { lines, players, limit = 40, actions }: Props = $props();
</script>

<ol aria-label="The feed, newest first">
  {#each lines.slice(-limit).reverse() as line (line)}
    {const player = $derived(line.seat === undefined ? undefined : players[line.seat])}
    <li class={line.kind}>
      <span class="mark">
        {#if player}<Badge {player} bare />{:else}<span aria-hidden="true">
            {line.kind === 'comment' ? '“' : '◆'}
          </span>{/if}
      </span>
      <p class="grow">{line.text}</p>
      {@render actions?.(line)}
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
