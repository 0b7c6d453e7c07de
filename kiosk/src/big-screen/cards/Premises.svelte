<script lang="ts">
  import type { StoryView } from '../../api/generated';
  import { useCast } from '../../api/players';
  import Quotations from './Quotations.svelte';

  const { premises }: { premises: StoryView['premises'] } = $props();
  const live = useCast();
  const leaves = $derived(
    premises.map(({ player, character, text }) => ({ heading: character, text, player: live.state.players[player] })),
  );
</script>

<Quotations title="What they are playing for" {leaves} blank="No premise has been dealt." />
