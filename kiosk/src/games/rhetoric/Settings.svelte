<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import { seated } from '../../api/players';
  import DraftStatus from '../../ui/DraftStatus.svelte';
  import Seating from '../../ui/seating/Seating.svelte';
  import { useGame, useSender } from './game';
  import OptionFields from './parts/OptionFields.svelte';
  import StartButton from './table/StartButton.svelte';

  const live = useGame();
  const sender = useSender();
  const draft = new Draft('options', () => live.state.options);

  async function save(): Promise<void> {
    const { now, was } = draft.changes;
    await sender.send({ type: 'configure', options: now }, { draft, saw: { options: was } });
  }
</script>

<p class="quiet">For one tablet in the middle of the table, give it the Clerk’s code. Players then need no phones.</p>
{#if live.state.status === 'setup'}
  <StartButton label="Start the game" />
{/if}
<Seating
  seated={[...seated(live.state), ...Object.entries(live.state.wings)]}
  isOver={live.state.status === 'finished'}
  holdings="purse, scores and poem"
>
  {#snippet terms()}
    <p class="quiet">
      They sit last, with the table’s lowest Nature and Artifice. Once a scene’s debate has begun, they wait for the
      next scene.
    </p>
  {/snippet}
</Seating>
<form class="stack" onsubmit={save}>
  <OptionFields bind:options={draft.value} isStarted={live.state.status !== 'setup'} />
  <DraftStatus {draft} />
  <button class="gold" disabled={!draft.isChanged}>Save the options</button>
</form>
