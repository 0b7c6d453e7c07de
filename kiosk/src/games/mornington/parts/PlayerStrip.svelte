<script lang="ts">
  import { seated } from '../../../api/players';
  import Badge from '../../../ui/Badge.svelte';
  import { useGame } from '../game';

  interface Props {
    label: string;
    chosen: (string | null | undefined)[];
    onpick: (player: string) => void;
    /** The likely ones, who come first. */
    first?: (string | null | undefined)[];
    offers?: (player: string) => boolean;
  }

  /** The players on one line, which scrolls. */
  const { label, chosen, onpick, first = [], offers = () => true }: Props = $props();
  const live = useGame();
  const players = $derived(
    seated(live.state)
      .filter(([id]) => offers(id))
      .sort(([a], [b]) => Number(first.includes(b)) - Number(first.includes(a))),
  );
</script>

<div class="strip" role="group" aria-label={label}>
  {#each players as [id, player] (id)}
    <button type="button" aria-pressed={chosen.includes(id)} onclick={() => onpick(id)}>
      <Badge {player} bare /><bdi class="clamped">{player.name}</bdi>
    </button>
  {/each}
</div>

<style>
  div {
    flex: none;
    gap: 0.2rem;
    overflow: auto hidden;
    scrollbar-width: thin;
  }
  /* Never a whole number across a phone, so the cut shows that there are more. */
  button {
    flex: 1 0 min(27%, 7rem);
    justify-content: start;
    gap: 0.25rem;
    padding: 0 0.25rem;
    text-align: left;
  }
  button > :global(.badge) {
    flex: none;
  }
  bdi {
    font-size: 0.8rem;
    overflow-wrap: anywhere;
  }
</style>
