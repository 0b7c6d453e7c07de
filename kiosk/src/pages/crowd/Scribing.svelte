<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import type { Fan } from './fan.svelte';

  const { fan }: { fan: Fan } = $props();
  const willing = $derived(fan.me?.would_scribe ?? false);
  const tap = $derived({ type: 'scribe', willing: !willing } as const);
  const scribing = $derived(fan.me?.scribing);
  const player = $derived(fan.live.players[scribing?.seat ?? '']);
</script>

<section class="panel stack" aria-label="Be a scribe">
  <h2>Be a scribe</h2>
  <p role="status">
    {#if player}
      <b>You are called up.</b> Watch <Badge {player} /> on the floor, and enter each move that they make.
    {:else if willing}
      The officials have your offer. Keep this page open: you will be called up here.
    {:else}
      Help the scores keep up. You are given one player to watch, and you enter their moves on a map.
    {/if}
  </p>
  {#if scribing}<a class="button gold" href="/join#{scribing.code}">Open the map</a>{/if}
  <button class={{ gold: !willing }} onclick={() => fan.tap(tap)}>
    {fan.isSending(tap) ? 'Saving…' : scribing ? 'Stand down' : willing ? 'Withdraw the offer' : 'Offer to help'}
  </button>
</section>
