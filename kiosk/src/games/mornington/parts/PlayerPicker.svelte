<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import { seated } from '../../../api/players';
  import SeatPicker from '../../../ui/SeatPicker.svelte';
  import { useGame } from '../game';

  type Props = Omit<ComponentProps<typeof SeatPicker>, 'seated'> & { offers?: (player: string) => boolean };

  const { offers = () => true, ...rest }: Props = $props();
  const live = useGame();
</script>

<SeatPicker {...rest} seated={seated(live.state).filter(([id]) => offers(id))} />
