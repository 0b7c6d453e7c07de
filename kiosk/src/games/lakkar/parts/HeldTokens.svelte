<script lang="ts">
  import { useGame } from '../game';
  import Token from './Token.svelte';

  const { id }: { id: string } = $props();
  const live = useGame();
  const { drama, procedural, bennies } = $derived(live.state.players[id]?.hand ?? live.state.moderator);
</script>

<span class="hand" role="img" aria-label="Drama {drama}; {procedural.join(', ')}; bennies {bennies}">
  <span>
    <Token kind="drama" hollow={!drama} />{#key drama}<b>{drama}</b>{/key}
  </span>
  <span>
    {#each ['green', 'yellow', 'red'] as const as kind (kind)}<Token
        {kind}
        hollow={!procedural.includes(kind)}
      />{/each}
  </span>
  {#if bennies}<span><Token kind="benny" /><b>{bennies}</b></span>{/if}
</span>

<style>
  span {
    display: inline-flex;
    flex: none;
    align-items: center;
    gap: 0.15em;
  }
  .hand {
    gap: 0.55em;
  }
  b {
    animation: changed 0.6s;
  }
  @keyframes changed {
    from {
      transform: scale(2);
    }
  }
</style>
