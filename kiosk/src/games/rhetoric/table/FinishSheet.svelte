<script lang="ts">
  import { seated } from '../../../api/players';
  import Badge from '../../../ui/Badge.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { useGame, useSender } from '../game';

  const { onclose }: { onclose: () => void } = $props();
  const live = useGame();
  const sender = useSender();

  async function finish(player?: string): Promise<void> {
    if (await sender.send({ type: 'finish', player })) onclose();
  }
</script>

<Sheet title="End the game now" {onclose}>
  <p>Who is Consort? This can be undone.</p>
  <div class="columns">
    {#each seated(live.state) as [id, player] (id)}<button onclick={() => finish(id)}><Badge {player} /></button>{/each}
    <button onclick={() => finish()}>Nobody</button>
  </div>
</Sheet>
