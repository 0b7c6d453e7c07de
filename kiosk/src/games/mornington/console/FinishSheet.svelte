<script lang="ts">
  import Sheet from '../../../ui/Sheet.svelte';
  import { playerOf, useGame } from '../game';
  import { useOrders } from '../orders';
  import PlayerPicker from '../parts/PlayerPicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = useGame();
  const orders = useOrders();
  let named = $state.raw<string[]>();
  const winners = $derived(named ?? live.state.desk?.leaders ?? []);

  function toggle(id: string): void {
    named = winners.includes(id) ? winners.filter((other) => other !== id) : [...winners, id];
  }

  $effect(() => {
    if (live.state.proclaimed) onclose();
  });
</script>

<Sheet title="Finish the game" {onclose}>
  <p class="quiet">Whoever leads the standings is chosen. Choose several for a cabal.</p>
  <PlayerPicker
    label="The winners"
    chosen={winners}
    onpick={toggle}
    offers={(id: string) => !playerOf(live.state, id).out}
  />
  <button class="gold" onclick={() => orders.send({ type: 'finish', winners }, { saw: { proclaimed: false } })}>
    {['Proclaim that nobody wins', 'Proclaim the winner'][winners.length] ?? 'Proclaim the cabal'}
  </button>
</Sheet>
