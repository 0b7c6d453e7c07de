<script lang="ts">
  import type { PadReport } from '../../api/generated';

  const { pad }: { pad: PadReport } = $props();
  const health = $derived(
    pad.faults.length > 0 ? `It ${pad.faults.join(', and ')}` : pad.state === 'ready' ? 'Ready' : 'Connecting',
  );
  const details = $derived([pad.port, pad.firmware && `firmware ${pad.firmware}`, `id\u00a0${pad.id.slice(-4)}`]);
</script>

<span class={['health', pad.faults.length > 0 ? 'fault' : 'good']}>{health}</span>
<small class="quiet" title={pad.id}>{details.filter(Boolean).join(' · ')}</small>

<style>
  .health::before {
    content: '';
    display: inline-block;
    width: 0.55em;
    height: 0.55em;
    margin-right: 0.35em;
    border-radius: 50%;
    background: currentColor;
  }
</style>
