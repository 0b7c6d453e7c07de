<script lang="ts">
  import NameField from './NameField.svelte';

  /** For any game that takes `rename`. */
  const { seated }: { seated: [string, { seat: number; name: string }][] } = $props();
</script>

<div class="names">
  {#each seated as [id, player] (id)}<NameField {id} {player} />{/each}
</div>

<style>
  .names {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(14rem, 1fr));
    gap: 0.3rem 0.8rem;
  }
  .names :global(.badge) {
    flex: none;
  }
</style>
