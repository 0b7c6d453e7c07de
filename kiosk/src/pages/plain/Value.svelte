<script lang="ts">
  import { capitalised } from '../../api/words';
  import Value from './Value.svelte';

  /** Any JSON value, in words: an object as named rows, and a list as a row of its items. */
  const { value }: { value: unknown } = $props();
</script>

{#if Array.isArray(value)}
  <ul class="row">
    {#each value as item, index (index)}<li><Value value={item} /></li>{:else}<li>none</li>{/each}
  </ul>
{:else if typeof value === 'object' && value !== null}
  <dl>
    {#each Object.entries(value) as [key, field] (key)}
      <dt class="quiet">{capitalised(key.replaceAll('_', ' '))}</dt>
      <dd><Value value={field} /></dd>
    {/each}
  </dl>
{:else}
  <b><bdi>{typeof value === 'boolean' ? (value ? 'yes' : 'no') : (value ?? 'none')}</bdi></b>
{/if}

<style>
  dl {
    display: grid;
    grid-template-columns: max-content 1fr;
    gap: 0.3em 1em;
  }
  li {
    padding: 0 0.4em;
    border-radius: 0.3em;
    background: var(--raised);
  }
</style>
