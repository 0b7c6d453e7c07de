<script lang="ts">
  import { seated } from '../../../api/players';
  import BlankButton from '../../../ui/BlankButton.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import Log from '../../../ui/Log.svelte';
  import RedactButton from '../../../ui/RedactButton.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import SheetButton from '../../../ui/SheetButton.svelte';
  import Spectators from '../../../ui/Spectators.svelte';
  import { MODERATOR, useGame } from '../game';
  import { publicTexts } from '../parts/texts';
  import CharacterPicker from '../seat/CharacterPicker.svelte';
  import { useSender } from '../sender';
  import Settings from '../Settings.svelte';
  import TokenCorrection from './TokenCorrection.svelte';

  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const players = $derived(seated(game).map(([id]) => id));
  let whose = $state<string>();

  function markOtherwise(id: string): void {
    const present = !!game.players[id]?.away;
    void sender.sendAs(id, { type: 'attend', present }, { words: present ? 'Is back' : 'Is away' });
  }
</script>

{#if sender.presides && live.pass}<Spectators id={live.id} token={live.pass.token} />{/if}
<section class="panel stack">
  <CharacterPicker
    label="Here tonight"
    ids={players}
    chosen={players.filter((id) => !game.players[id]?.away)}
    onpick={markOtherwise}
  />
  <CharacterPicker
    label="Put right the tokens of"
    ids={sender.presides ? [MODERATOR, ...players] : players}
    chosen={[whose]}
    onpick={(id: string) => (whose = whose === id ? undefined : id)}
  />
  {#if whose}{#key whose}<TokenCorrection {whose} />{/key}{/if}
</section>
<div class="columns">
  <SheetButton label="Log">
    {#snippet sheet(onclose)}<Sheet title="The log" {onclose}><Log /></Sheet>{/snippet}
  </SheetButton>
  <a class="button" href="/replay/{live.id}" target="_blank">Replay</a>
  {#if sender.presides}
    <BlankButton />
    <RedactButton texts={publicTexts(game)} />
    {#if game.phase !== 'over'}<SheetButton label="End the series">
        {#snippet sheet(onclose)}<Confirm
            question="End the series?"
            answer="End it for good"
            onconfirm={() => sender.send({ type: 'finish' })}
            {onclose}
          >
            This is for after the last episode. To stop for the evening, just switch off: everything is saved.
          </Confirm>{/snippet}
      </SheetButton>{/if}
  {/if}
</div>
{#if sender.presides}<section class="panel stack">
    <h2>The players</h2>
    <Settings />
  </section>{/if}
