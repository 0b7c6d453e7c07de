<script lang="ts" generics="Name extends string">
  interface Props {
    names: readonly Name[];
    chosen: Name;
    /** How many things wait under each. */
    counts?: Partial<Record<Name, number>>;
  }

  let { names, chosen = $bindable(), counts = {} }: Props = $props();
</script>

<div>
  {#each names as name (name)}
    <button type="button" aria-pressed={name === chosen} onclick={() => (chosen = name)}>
      {name}
      {#if counts[name]}<span class="red">{counts[name]}</span>{/if}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
    flex: none;
    gap: 0.3rem;
  }
  button {
    flex: 1 1 auto;
    padding-inline: 0.4rem;
  }
  span {
    flex: none;
    padding: 0.1em 0.4em;
    border-radius: 1em;
    font-size: 0.85em;
  }
</style>
