<script lang="ts">
  import Who from '../parts/Who.svelte';

  interface Props {
    label: string;
    ids: string[];
    chosen: (string | undefined)[];
    onpick: (id: string) => void;
  }

  const { label, ids, chosen, onpick }: Props = $props();
</script>

<fieldset>
  <legend class="label">{label}</legend>
  <div class="row">
    {#each ids as id (id)}
      <button type="button" aria-pressed={chosen.includes(id)} onclick={() => onpick(id)}><Who {id} /></button>
    {/each}
  </div>
</fieldset>

<style>
  button {
    max-width: 100%;
    padding-inline: 0.55rem;
  }
</style>
