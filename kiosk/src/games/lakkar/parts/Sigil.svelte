<script lang="ts">
  import { armsOf } from '../../../ui/heraldry';
  import { useGame } from '../game';

  const EYE = 'M0 12Q12-2 24 12 12 26 0 12zm12-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z';

  /** A seat's colour and shape. Whatever the moderator plays has an eye. */
  const { id }: { id: string } = $props();
  const live = useGame();
  const player = $derived(live.state.players[id]);
  const arms = $derived(player ? armsOf(player.seat) : { colour: '#b9c8d6', shape: EYE });
</script>

<svg class="glyph" style:font-size="1.2em" viewBox="-9 -9 42 42" aria-hidden="true">
  <circle cx="12" cy="12" r="19.5" fill="#07131e" stroke={arms.colour} stroke-width="2.5" />
  <path fill={arms.colour} fill-rule="evenodd" d={arms.shape} transform="translate(1.2 1.2) scale(.9)" />
</svg>
