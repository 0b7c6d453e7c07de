<script lang="ts">
  import type { Die as Rolled } from '../api/generated';
  import Die from './Die.svelte';

  /** Dice that tumble in when they first appear. */
  const { dice }: { dice: Rolled[] } = $props();
</script>

<span>
  {#each dice as die, index (index)}<Die {...die} />{/each}
</span>

<style>
  span {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.12em;
  }
  span :global(svg) {
    animation: tumble 0.5s ease-out;
  }
  span :global(svg:nth-child(even)) {
    --spin: 400deg;
  }
  @keyframes tumble {
    from {
      transform: rotate(var(--spin, -320deg)) scale(0.3);
    }
  }
</style>
