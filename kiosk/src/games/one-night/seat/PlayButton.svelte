<script lang="ts">
  import type { NightEffect, NightPlayOffer } from '../../../api/generated';
  import { verbs } from '../cards';
  import Card from '../parts/Card.svelte';
  import type { Plan } from './plan.svelte';

  const { plan, play, showsCard = false }: { plan: Plan; play: NightPlayOffer; showsCard?: boolean } = $props();
  const { card, effect, power, aims } = $derived(play);
  const measured = $derived<Partial<Record<NightEffect, string>>>({
    recruit: `Gain ${power} points`,
    add: `Add ${power}`,
    ignore: `Ignore ${power}`,
    build: `Build for ${power}`,
  });
</script>

<button class={{ shown: showsCard }} onclick={() => plan.begin(play)}>
  {#if showsCard}<Card {card} isSmall />{/if}
  {measured[effect] ?? (aims[0]?.budget ? `${verbs[effect]} up to ${power}` : verbs[effect])}
</button>

<style>
  button {
    flex: 1 1 auto;
    border-color: var(--gold);
  }
  .shown {
    padding-block: 0.15rem;
  }
</style>
