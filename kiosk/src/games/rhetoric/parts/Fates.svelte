<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import { useGame } from '../game';
  import { byFate, epitaph } from './fate';

  const live = useGame();
  const game = $derived(live.state);
</script>

<ol aria-label="Fates">
  {#each byFate(game) as [id, courtier] (id)}
    <li class={['strip framed', courtier.fate]}>
      <p class="grow">
        <Badge player={courtier} />
        <span class="verse one-line">{epitaph(game, courtier)}</span>
      </p>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    grid-auto-rows: 1fr;
    gap: 0.3em;
    min-height: 0;
  }
  li {
    gap: 0.5em;
    padding: 0.25em 0.5em;
  }
  p {
    line-height: 1.1;
  }
  .verse {
    display: block;
    padding-left: 1.7em;
    font-size: max(0.9em, var(--least-text, 0px));
    color: var(--mist);
  }
  .consort {
    border-color: var(--gold);
    background: #4d3714;
  }
  .consort .verse {
    color: var(--gold);
  }
  .executed .verse {
    color: var(--pepper-light);
  }
</style>
