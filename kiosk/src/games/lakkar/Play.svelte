<script lang="ts">
  import { keepFocus } from '../../ui/focus';
  import Listen from '../../ui/narration/Listen.svelte';
  import { useNarrator } from '../../ui/narration/narrator.svelte';
  import { announcePrompts } from '../../ui/narration/prompt.svelte';
  import OwnPremises from '../../ui/OwnPremises.svelte';
  import { useGame } from './game';
  import Guide from './guide/Guide.svelte';
  import { narration } from './narration';
  import Relationships from './parts/Relationships.svelte';
  import Background from './seat/Background.svelte';
  import CharacterSheet from './seat/CharacterSheet.svelte';
  import Frame from './seat/Frame.svelte';
  import Now from './seat/Now.svelte';
  import { promptFor } from './seat/prompt';

  const names = ['Sheet', 'Cell', 'Guide'];
  const live = useGame();
  const who = live.pass?.grant.seat ?? '';

  announcePrompts(useNarrator(narration), () => promptFor(live.state, who));
  $effect(keepFocus);
</script>

<Frame {who} {names} first={live.state.phase === 'cell' ? 'Sheet' : undefined}>
  <Now {who} />
  <Listen {narration} />
  {#snippet tab(name: string)}
    {#if name === 'Sheet'}
      <CharacterSheet {who} /><OwnPremises />
    {:else if name === 'Cell'}
      <Relationships /><Background />
    {:else}<Guide />{/if}
  {/snippet}
</Frame>
