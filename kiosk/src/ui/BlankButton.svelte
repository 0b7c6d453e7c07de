<script lang="ts">
  import { useSender } from '../api/sender';

  const sender = useSender();
  const blanked = $derived(sender.live.state.blanked);
</script>

<button
  type="button"
  class={{ red: blanked }}
  onclick={() => sender.send({ type: 'blank', blanked: !blanked }, { urgent: true })}
>
  {blanked ? 'Unblank' : 'Blank'}
</button>
