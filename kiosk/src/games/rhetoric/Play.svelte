<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import { keepFocus } from '../../ui/focus';
  import LacksSecrets from '../../ui/LacksSecrets.svelte';
  import { useNarrator } from '../../ui/narration/narrator.svelte';
  import { useGame } from './game';
  import { narration } from './narration';
  import AtCourt from './seat/AtCourt.svelte';
  import Watch from './Watch.svelte';

  const live = useGame();
  const waiting = $derived(live.state.wings[live.pass?.grant.seat ?? '']);

  useNarrator(narration);
  $effect(keepFocus);
</script>

<LacksSecrets game={live.state} />
{#if waiting}
  {#if live.state.status !== 'finished'}
    <aside>
      <Badge player={waiting} />
      <p>You wait in the wings, and enter with the next scene.</p>
    </aside>
  {/if}
  <Watch />
{:else}
  <AtCourt />
{/if}

<style>
  aside {
    position: sticky;
    z-index: 5;
    top: 0;
    padding: 0.6rem;
    border-bottom: 1px solid var(--gold-deep);
    background: var(--lacquer);
    text-align: center;
  }
</style>
