<script lang="ts">
  import { useLive } from '../api/live.svelte';
  import { Orders } from '../api/sender';

  const live = useLive();
  const orders = new Orders(live);
  const blanked = $derived(live.state.blanked);
</script>

<button
  type="button"
  class={{ red: blanked }}
  onclick={() => orders.send({ type: 'blank', blanked: !blanked }, { urgent: true })}
>
  {blanked ? 'Unblank' : 'Blank'}
</button>
