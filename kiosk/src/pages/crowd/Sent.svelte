<script lang="ts">
  import type { Gift } from '../../api/generated';
  import type { Fan } from './fan.svelte';

  const { fan, kind }: { fan: Fan; kind: Gift['kind'] } = $props();
  const sent = $derived(fan.me?.offerings.filter(({ gift }) => gift.kind === kind).slice(-3) ?? []);
</script>

{#each sent as { number, gift, approved } (number)}
  <p>
    <span class="one-line grow">{gift.kind === 'photo' ? 'Your photo' : `“${gift.text}”`}</span>
    <b class={{ good: approved }} aria-live="polite">{approved ? 'Approved' : 'With the commentators'}</b>
  </p>
{/each}

<style>
  p {
    display: flex;
    gap: 0.6rem;
    font-size: 0.9rem;
    color: var(--mist);
  }
  b {
    flex: none;
  }
</style>
