<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Fills its parent, and scales what it holds down if that is too tall: nobody can scroll a projector. */
  const { children }: { children: Snippet } = $props();
  let [room, needed] = $state([1, 1]);
</script>

<div class="room" bind:clientHeight={room}>
  <div class="matter" bind:clientHeight={needed} style:transform="scale({Math.min(1, room / needed)})">
    {@render children()}
  </div>
</div>

<style>
  .room {
    overflow: hidden;
  }
  .matter {
    display: grid;
    gap: 0.5em;
    font-size: 1.15em;
    transform-origin: top;
  }
</style>
