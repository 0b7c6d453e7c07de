<script lang="ts">
  import type { Player } from '../api/players';
  import Badge from './Badge.svelte';

  interface Props {
    label: string;
    chosen: (string | null | undefined)[];
    onpick: (player: string) => void;
    seated: [string, Player][];
  }

  const { label, chosen, onpick, seated }: Props = $props();
</script>

<div class="cells" role="group" aria-label={label}>
  {#each seated as [id, player] (id)}
    <button type="button" aria-pressed={chosen.includes(id)} onclick={() => onpick(id)}>
      <Badge {player} />
    </button>
  {/each}
</div>

<style>
  div {
    --cell: 9rem;
    gap: 0.3rem;
  }
  button {
    justify-content: start;
    padding-inline: 0.45rem;
    font-size: 0.92rem;
  }
</style>
