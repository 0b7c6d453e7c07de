<script lang="ts">
  import Sheet from '../../../ui/Sheet.svelte';
  import { sides, useGame, useSender } from '../game';

  const { onclose }: { onclose: () => void } = $props();
  const live = useGame();
  const sender = useSender();
  const people = $derived(sides.map((side) => live.state[side]).filter(({ is_hub }) => !is_hub));
</script>

<Sheet title="End the game now" {onclose}>
  <p>Every secret is shown at the end, so this cannot be undone.</p>
  <button class="red" onclick={() => sender.send({ type: 'finish' }, { onaccepted: onclose })}>
    Count the provinces
  </button>
  {#each people as { id, name } (id)}
    <button onclick={() => sender.send({ type: 'concede', player: id }, { onaccepted: onclose })}>
      {name} concedes
    </button>
  {/each}
</Sheet>
