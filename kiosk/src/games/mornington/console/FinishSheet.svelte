<script lang="ts">
  import Sheet from '../../../ui/Sheet.svelte';
  import { toggled } from '../../../ui/toggled';
  import { playerOf, useGame, useSender } from '../game';
  import PlayerPicker from '../parts/PlayerPicker.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = useGame();
  const sender = useSender();
  let named = $state.raw<string[]>();
  const winners = $derived(named ?? live.state.desk?.leaders ?? []);

  $effect(() => {
    if (live.state.proclaimed) onclose();
  });
</script>

<Sheet title="Finish the game" {onclose}>
  <p class="quiet">Whoever leads the standings is chosen. Choose several for a cabal.</p>
  <PlayerPicker
    label="The winners"
    chosen={winners}
    onpick={(id: string) => (named = toggled(winners, id))}
    offers={(id: string) => !playerOf(live.state, id).out}
  />
  <button class="gold" onclick={() => sender.send({ type: 'finish', winners }, { saw: { proclaimed: false } })}>
    {['Proclaim that nobody wins', 'Proclaim the winner'][winners.length] ?? 'Proclaim the cabal'}
  </button>
</Sheet>
