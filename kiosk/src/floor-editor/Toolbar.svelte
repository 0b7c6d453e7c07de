<script lang="ts">
  import Icon from '../ui/Icon.svelte';
  import { tools, type Tool } from './tools';

  let { tool = $bindable(), onphoto }: { tool: Tool; onphoto: () => void } = $props();
</script>

<div role="group" aria-label="Tools">
  {#each Object.entries(tools) as [key, { name, icon }] (key)}
    <button aria-pressed={key === tool} onclick={() => (tool = key as Tool)}>
      <Icon name={icon} /><small>{name}</small>
    </button>
  {/each}
  <button onclick={onphoto}><Icon name="photo" /><small>Photo</small></button>
</div>

<style>
  div {
    grid-area: tools;
    display: grid;
    grid-template-columns: repeat(var(--tool-columns), 1fr);
    grid-auto-rows: minmax(var(--touch), 3.7rem);
    gap: 0.25rem;
    overflow-y: auto;
  }
  button {
    flex-direction: column;
    gap: 0.15rem;
    padding: 0.2rem 0;
    font-size: 1.1rem;
  }
  small {
    font-size: 0.8rem;
  }
  @media (max-width: 759px) {
    div {
      grid-auto-rows: auto;
    }
  }
</style>
