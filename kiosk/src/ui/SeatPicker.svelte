<script lang="ts">
  import Badge from './Badge.svelte';

  interface Props {
    label: string;
    chosen: (string | null | undefined)[];
    onpick: (player: string) => void;
    seated: [string, { seat: number; name: string }][];
  }

  const { label, chosen, onpick, seated }: Props = $props();
</script>

<div role="group" aria-label={label}>
  {#each seated as [id, player] (id)}
    <button
      type="button"
      aria-pressed={chosen.includes(id)}
      onclick={() => {
        onpick(id);
      }}
    >
      <Badge {player} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9rem, 1fr));
    gap: 0.3rem;
  }
  button {
    justify-content: start;
    padding-inline: 0.45rem;
    font-size: 0.92rem;
  }
</style>
