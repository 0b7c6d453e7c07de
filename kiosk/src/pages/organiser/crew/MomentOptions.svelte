<script lang="ts">
  import { momentGroups } from './moments';

  const { except = [] }: { except?: string[] } = $props();
</script>

{#each Object.entries(momentGroups) as [label, moments] (label)}
  <optgroup {label}>
    {#each Object.entries(moments).filter(([kind]) => !except.includes(kind)) as [kind, name] (kind)}
      <option value={kind}>{name}</option>
    {/each}
  </optgroup>
{/each}
