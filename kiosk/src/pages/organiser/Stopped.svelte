<script lang="ts">
  import type { HubStatus } from '../../api/generated';
  import MessagePage from '../../ui/MessagePage.svelte';

  const { hub, isGone }: { hub: HubStatus; isGone: boolean } = $props();
  let hasGone = $state(false);

  $effect(() => {
    if (isGone) hasGone = true;
    else if (hasGone) location.reload();
  });
</script>

<MessagePage title={hasGone ? 'The hub has stopped' : 'Shutting down…'}>
  <p>Every game is saved.</p>
  {#if hub.appliance}<p class="quiet">Pull its plug once its activity light has been still for ten seconds.</p>{/if}
</MessagePage>
