<script lang="ts">
  import { untrack } from 'svelte';
  import { faultsOf } from '../../api/live.svelte';
  import { seated } from '../../api/players';
  import { Keys } from '../../ui/keys/keys.svelte';
  import KeysButton from '../../ui/keys/KeysButton.svelte';
  import MicrophoneButton from '../../ui/speech/MicrophoneButton.svelte';
  import UndoButton from '../../ui/UndoButton.svelte';
  import { keyActions } from './console/key-actions';
  import { MODERATOR, useGame } from './game';
  import Guide from './guide/Guide.svelte';
  import Episodes from './moderator/Episodes.svelte';
  import GoOn from './moderator/GoOn.svelte';
  import Notes from './moderator/Notes.svelte';
  import Story from './moderator/Story.svelte';
  import TableControls from './moderator/TableControls.svelte';
  import Relationships from './parts/Relationships.svelte';
  import Background from './seat/Background.svelte';
  import CharacterPicker from './seat/CharacterPicker.svelte';
  import CharacterSheet from './seat/CharacterSheet.svelte';
  import Frame from './seat/Frame.svelte';
  import Now from './seat/Now.svelte';
  import { useSender } from './sender';

  /** The moderator's screen, and with a clerk's code the table's tablet. Either can act for any player. */
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const keys = new Keys(() => keyActions(game));
  const isModerator = sender.presides && live.station === 'console';
  const players = $derived(seated(game).map(([id]) => id));
  let takenBy = $state<string>();
  const due = $derived(game.awaited.find((id) => id !== MODERATOR) ?? game.scene?.petition?.petitioner);
  const present = $derived(players.filter((id) => !game.players[id]?.away));
  const who = $derived(takenBy ?? (isModerator ? MODERATOR : (present.find((id) => id === due) ?? present[0] ?? '')));
  const names = isModerator ? ['Cell', 'Story', 'Notes', 'Guide', 'Table'] : ['Cell', 'Guide', 'Table'];

  // The table's tablet turns to whoever is newly awaited, but is never taken from somebody in mid-ballot.
  $effect(() => {
    if (due && !isModerator && !untrack(() => game.awaited.includes(takenBy ?? ''))) takenBy = undefined;
  });
</script>

<Frame {who} {names}>
  {#snippet controls()}
    {#if sender.presides}<MicrophoneButton isSmall />{/if}
  {/snippet}
  {#each faultsOf(live) as fault (fault)}<p class="fault" role="alert">{fault}</p>{/each}
  <CharacterPicker
    label="Acting for"
    ids={isModerator ? [MODERATOR, ...players] : players}
    chosen={[who]}
    onpick={(id: string) => (takenBy = id)}
  />
  {#key who}
    {#if game.phase === 'cell' && who !== MODERATOR}
      <CharacterSheet {who} />
    {:else}
      <Now {who}>
        {#if who === MODERATOR && !game.lacks_secrets}
          {#if game.phase === 'cell' || game.phase === 'interval'}<Episodes />
          {:else if game.phase !== 'calling' && game.awaited.length > 0}<GoOn />{/if}
        {/if}
      </Now>
      {#if who !== MODERATOR}
        <details>
          <summary>Character sheet</summary>
          <div class="stack"><CharacterSheet {who} /></div>
        </details>
      {/if}
    {/if}
  {/key}
  <div class="row">
    <p class="grow quiet one-line">{sender.undoable?.text}</p>
    <UndoButton />
    {#if sender.presides}<KeysButton {keys} />{/if}
  </div>
  {#snippet tab(name: string)}
    {#if name === 'Cell'}
      <Relationships /><Background />
    {:else if name === 'Story'}<Story />
    {:else if name === 'Notes'}<Notes />
    {:else if name === 'Guide'}<Guide />
    {:else}<TableControls />{/if}
  {/snippet}
</Frame>
