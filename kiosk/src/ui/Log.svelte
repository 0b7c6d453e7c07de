<script lang="ts">
  import type { LogRow } from '../api/generated';
  import { useLive } from '../api/live.svelte';
  import { showFailure } from '../api/notice.svelte';
  import { roleNames } from '../api/passes';
  import { api } from '../api/request';
  import UndoSheet from './UndoSheet.svelte';

  const PAGE = 100;

  const live = useLive();
  let asked = $state.raw<LogRow>();
  let rows = $state.raw<LogRow[]>([]);
  /** Set while an older page is shown. */
  let before = $state<number>();
  const seq = $derived(live.view.seq);

  $effect(() => {
    let isCurrent = true;
    api<LogRow[]>(`/games/${live.id}/log?before=${Math.min(before ?? Infinity, seq + 1)}`, {
      token: live.pass?.token,
    }).then(
      (page) => {
        if (isCurrent) rows = page;
      },
      (error: unknown) => {
        if (isCurrent) showFailure(error);
      },
    );
    return () => {
      isCurrent = false;
    };
  });

  const author = ({ by }: LogRow): string =>
    roleNames[by.role] + (by.device === undefined ? '' : `, code ${by.device}`);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it, with nothing to undo) -->
<ol aria-label="The log, newest first" tabindex="0">
  {#each rows as row (row.seq)}
    <li class="strip">
      <p class={['grow', { undone: row.undone }]}>
        {row.text}
        <small class="quiet">
          {row.seq} · {author(row)}
          {#if row.undone}· undone{/if}
          {#if row.overruled.length}<span class="fault">· overruled {row.overruled.join(', ')}</span>{/if}
        </small>
      </p>
      {#if row.undoable_by.some((role) => role === live.pass?.grant.role)}
        <button aria-label="Undo entry {row.seq}" onclick={() => (asked = row)}> Undo </button>
      {/if}
    </li>
  {/each}
</ol>
<div class="row">
  {#if before !== undefined}<button onclick={() => (before = undefined)}>Newest</button>{/if}
  {#if rows.length === PAGE}<button onclick={() => (before = rows.at(-1)?.seq)}>Older</button>{/if}
</div>
<UndoSheet bind:entry={asked} />

<style>
  li {
    gap: 0.5rem;
    padding: 0.25rem 0;
    border-bottom: 1px solid #ffffff12;
    line-height: 1.15;
  }
  small {
    display: block;
  }
  .undone {
    color: var(--mist);
    text-decoration: line-through;
  }
</style>
