<script lang="ts">
  import OwnPremises from '../../ui/OwnPremises.svelte';
  import { useGame } from './game';
  import Guide from './guide/Guide.svelte';
  import Relationships from './parts/Relationships.svelte';
  import Background from './seat/Background.svelte';
  import CharacterSheet from './seat/CharacterSheet.svelte';
  import Frame from './seat/Frame.svelte';
  import Now from './seat/Now.svelte';

  const names = ['Sheet', 'Cell', 'Guide'];
  const live = useGame();
  const who = live.pass?.grant.seat ?? '';
</script>

<Frame {who} {names} first={live.state.phase === 'cell' ? 'Sheet' : undefined}>
  <Now {who} />
  {#snippet tab(name: string)}
    {#if name === 'Sheet'}
      <CharacterSheet {who} /><OwnPremises />
    {:else if name === 'Cell'}
      <Relationships /><Background />
    {:else}<Guide />{/if}
  {/snippet}
</Frame>
