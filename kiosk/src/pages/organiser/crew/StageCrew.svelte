<script lang="ts">
  import { untrack } from 'svelte';
  import { Crew } from './crew.svelte';
  import MqttPanel from './MqttPanel.svelte';
  import ObsPanel from './ObsPanel.svelte';

  const { token }: { token: string } = $props();
  const crew = new Crew(untrack(() => token));
  const report = $derived(crew.polled.value);
</script>

{#if report}
  <p class="quiet">The crew is told only what spectators see. No game ever waits for these links.</p>
  <MqttPanel {crew} mqtt={report.mqtt} />
  <ObsPanel {crew} obs={report.obs} />
{/if}
