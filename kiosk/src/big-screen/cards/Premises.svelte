<script lang="ts">
  import type { StoryView } from '../../api/generated';
  import { useLive } from '../../api/live.svelte';
  import Quotations from './Quotations.svelte';

  const { premises }: { premises: StoryView['premises'] } = $props();
  const live = useLive();
  const quotations = $derived(
    premises.map(({ player, character, text }) => ({ heading: character, text, player: live.players[player] })),
  );
</script>

<Quotations title="What they are playing for" {quotations} blank="No premise has been dealt." />
