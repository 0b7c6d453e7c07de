<script lang="ts">
  import BlankButton from '../../../ui/BlankButton.svelte';
  import Confirm from '../../../ui/Confirm.svelte';
  import Log from '../../../ui/Log.svelte';
  import RedactSheet from '../../../ui/RedactSheet.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Spectators from '../../../ui/Spectators.svelte';
  import { MODERATOR, seated, useGame } from '../game';
  import { useOrders } from '../sender';
  import { publicTexts } from '../parts/texts';
  import CharacterPicker from '../seat/CharacterPicker.svelte';
  import Settings from '../Settings.svelte';
  import TokenCorrection from './TokenCorrection.svelte';

  const live = useGame();
  const orders = useOrders();
  const game = $derived(live.state);
  const players = $derived(seated(game).map(([id]) => id));
  let sheet = $state<'log' | 'redact' | 'finish'>();
  let whose = $state<string>();

  function onclose(): void {
    sheet = undefined;
  }

  function markOtherwise(id: string): void {
    const present = !!game.players[id]?.away;
    void orders.sendAs(id, { type: 'attend', present }, { words: present ? 'Is back' : 'Is away' });
  }
</script>

{#if orders.presides && live.pass}<Spectators id={live.id} token={live.pass.token} />{/if}
<section class="panel stack">
  <CharacterPicker
    label="Here tonight"
    ids={players}
    chosen={players.filter((id) => !game.players[id]?.away)}
    onpick={markOtherwise}
  />
  <CharacterPicker
    label="Put right the tokens of"
    ids={orders.presides ? [MODERATOR, ...players] : players}
    chosen={[whose]}
    onpick={(id: string) => (whose = whose === id ? undefined : id)}
  />
  {#if whose}{#key whose}<TokenCorrection {whose} />{/key}{/if}
</section>
<div class="columns">
  <button onclick={() => (sheet = 'log')}>Log</button>
  <a class="button" href="/replay/{live.id}" target="_blank">Replay</a>
  {#if orders.presides}
    <BlankButton />
    <button onclick={() => (sheet = 'redact')}>Redact</button>
    {#if game.phase !== 'over'}<button onclick={() => (sheet = 'finish')}>End the series</button>{/if}
  {/if}
</div>
{#if orders.presides}<section class="panel stack">
    <h2>The players</h2>
    <Settings />
  </section>{/if}

{#if sheet === 'log'}
  <Sheet title="The log" {onclose}><Log /></Sheet>
{:else if sheet === 'redact'}
  <RedactSheet texts={publicTexts(game)} {onclose} />
{:else if sheet === 'finish'}
  <Confirm
    question="End the series?"
    answer="End it for good"
    onconfirm={() => orders.send({ type: 'finish' })}
    {onclose}
  >
    This is for after the last episode. To stop for the evening, just switch off: everything is saved.
  </Confirm>
{/if}
