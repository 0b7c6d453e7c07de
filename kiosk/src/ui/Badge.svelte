<script lang="ts">
  import type { Player } from '../api/players';
  import { armsOf } from './heraldry';

  interface Props {
    player: Player;
    /** The shield alone, where the name is beside it anyway. */
    bare?: boolean;
  }

  const { player, bare = false }: Props = $props();
  const arms = $derived(armsOf(player.seat));
</script>

<span class="badge inline-strip">
  <svg viewBox="0 0 36 40" aria-hidden="true">
    <path fill={arms.colour} d="M1 1h34v20c0 10-9 15-17 18C10 36 1 31 1 21z" />
    <path fill="#1a0d14" transform="translate(7 6) scale(.92)" d={arms.shape} />
  </svg>
  {#if !bare}<bdi class="one-line">{player.name}</bdi>{/if}
</span>

<style>
  .badge {
    gap: 0.35em;
    max-width: 100%;
    font-weight: 800;
    vertical-align: middle;
  }
  svg {
    flex: none;
    width: 1.17em;
    height: 1.3em;
  }
  bdi {
    line-height: 1.25;
  }
</style>
