<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Feed from '../../ui/Feed.svelte';
  import { keepFocus } from '../../ui/focus';
  import Icon from '../../ui/Icon.svelte';
  import Listen from '../../ui/narration/Listen.svelte';
  import { useNarrator } from '../../ui/narration/narrator.svelte';
  import { announcePrompts } from '../../ui/narration/prompt.svelte';
  import OwnPremises from '../../ui/OwnPremises.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import { shortcut } from '../../ui/shortcut';
  import Meter from '../../ui/speech/Meter.svelte';
  import { reminders } from './effects/reminders';
  import Suggestion from './effects/Suggestion.svelte';
  import { MoveInput } from './floor/move-input.svelte';
  import MoveMap from './floor/MoveMap.svelte';
  import { labelOf, lawsInForce, legalFor, openRules, playerOf, suggested, useGame, useSender, type Law } from './game';
  import { narration } from './narration';
  import Book from './parts/Book.svelte';
  import Clock from './parts/Clock.svelte';
  import { breakingNews } from './parts/news';
  import OwedDice from './parts/OwedDice.svelte';
  import Peppers from './parts/Peppers.svelte';
  import { promptFor } from './parts/prompt';
  import { SpokenProposal } from './parts/spoken-proposal.svelte';
  import Standings from './parts/Standings.svelte';
  import VetoWindow from './parts/VetoWindow.svelte';
  import Watch from './Watch.svelte';

  const live = useGame();
  const sender = useSender();
  const input = new MoveInput(live, sender);
  const id = live.pass?.grant.seat ?? '';
  const game = $derived(live.state);
  const me = $derived(playerOf(game, id));
  const legal = $derived(legalFor(game, id));
  const target = $derived(legal?.vetoes[0]);
  const open = $derived(openRules(game).find(({ number }) => number === target) ?? openRules(game)[0]);
  const news = $derived(target === undefined ? breakingNews(live) : undefined);
  const request = $derived(game.requests.find(({ player }) => player === id));
  const call = $derived(game.calls.find(({ owed }) => owed.some(({ player }) => player === id)));
  const owed = $derived(call?.owed.find(({ player }) => player === id));
  const unworded = $derived(
    game.rules.findLast(
      (rule) => rule.player === id && rule.status === 'adopted' && (!rule.text || rule.heard) && !rule.design,
    ),
  );
  // What can be taken back has a line of its own.
  const latestLine = $derived(live.view.feed.findLast(({ seq }) => seq !== sender.undoable?.seq));
  const reminder = $derived(reminders(live).find(({ seat = id }) => seat === id));
  const suggestion = $derived(suggested(game).find((rule) => rule.player === id && !rule.suggested_late));
  const proposal = new SpokenProposal(sender, id);
  const { recording } = proposal;
  let isReading = $state(false);

  announcePrompts(useNarrator(narration), () => promptFor(game, id));
  $effect(keepFocus);

  function hold(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!proposal.listens || !legal?.propose || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    proposal.press();
  }

  function write(number?: number): void {
    isReading = false;
    input.sheets.open({ is: 'rule', player: id, number });
  }

  /** It names the rule that is on the screen, so that a slow network cannot aim it at the next one. */
  const veto = (rule = target): Promise<boolean> => sender.send({ type: 'veto', rule }, { urgent: true });
</script>

{#if me.fallen || game.proclaimed}
  <Watch preface={me.fallen && !game.proclaimed ? `${me.name}, you are out of the game.` : undefined} />
{:else}
  <main>
    <header class="strip">
      <h1 class="grow"><Badge player={me} /></h1>
      {#if game.options.tracking === 'units'}<b><Icon name="grapes" label="grapes" />{me.grapes}</b>{/if}
      <Peppers count={me.peppers} />
      <small><Clock /></small>
      {#if proposal.hasModel && !proposal.isAllowed}
        <button aria-label="Let Propose hear your rules" onclick={() => proposal.allow()}>
          <Icon name="microphone" />
        </button>
      {/if}
    </header>

    <div class={['ticker strip', { red: news, open: open && !news }]}>
      {#if news}
        <b>{news.text}</b>
      {:else if open}
        <VetoWindow rule={open} />
        {#if open.player === id}
          <button onclick={() => write(open.number)}>Words</button>
        {:else if target !== undefined && !open.window?.extended}
          <button {@attach shortcut('X')} onclick={() => sender.send({ type: 'extend', rule: target })}> +5 s </button>
        {/if}
      {:else if call && owed}
        <OwedDice {call} {owed} />
        <button class="gold" {@attach shortcut('R')} onclick={() => sender.send({ type: 'roll', call: call.number })}>
          Roll
        </button>
      {:else if request}
        <p class="grow">Your battle for {labelOf(game, request.to)} is with the Adjudicator.</p>
        <button
          onclick={() =>
            sender.send(
              { type: 'decline', from: request.from, to: request.to },
              { words: `Withdraw the battle for ${labelOf(game, request.to)}` },
            )}
        >
          Withdraw
        </button>
      {:else if game.challenges.some(({ player }) => player === id)}
        <p class="grow">Your challenge is with the Adjudicator.</p>
      {:else if reminder}
        <b class="grow clamped reminder">{reminder.text}</b>
      {:else}
        <p class="grow quiet">{latestLine?.text ?? 'Waiting for the Adjudicator to start.'}</p>
        {#if unworded}<button onclick={() => write(unworded.number)}>
            {unworded.heard ? 'Mend' : 'Word'} rule {unworded.number}
          </button>{/if}
      {/if}
    </div>

    <MoveMap {input} />

    <footer>
      {#if recording.state !== 'idle'}
        <div class={['above stack', { open: recording.state === 'recording' }]} role="status">
          {#if recording.state === 'sending'}
            <b>Writing your rule down…</b>
          {:else}
            {const { level } = $derived(recording.microphone)}
            <b>
              <Icon name="microphone" />
              {level === undefined ? 'One moment…' : 'Listening. Let go when you have said it.'}
            </b>
            <Meter {level} />
          {/if}
        </div>
      {:else if proposal.isExplaining}
        <p class="above" role="status">
          <b>Hold Propose and say your rule.</b> The phone listens only while you hold it.
        </p>
      {:else if suggestion}
        <div class="above"><Suggestion rule={suggestion} /></div>
      {/if}
      <!-- It stays enabled under the finger, or the lift would never be heard. A key or a screen reader only clicks. -->
      <button
        class={['propose', { gold: proposal.held.isDown }]}
        disabled={!legal?.propose && !proposal.held.isDown}
        {@attach shortcut('P')}
        onpointerdown={hold}
        onlostpointercapture={() => proposal.held.isDown && proposal.lift()}
        oncontextmenu={(event) => event.preventDefault()}
        onclick={({ detail }) => (detail === 0 || !proposal.listens) && sender.send({ type: 'propose' })}
      >
        Propose
        {#if proposal.listens}<small aria-hidden="true"><Icon name="microphone" />hold</small>{/if}
      </button>
      <button
        disabled={game.status !== 'playing' || me.out}
        onclick={() => input.sheets.open({ is: 'trade', player: id })}
      >
        Trade
      </button>
      <button onclick={() => (isReading = true)}>Book</button>
      <button
        class={['red veto', { armed: target !== undefined }]}
        disabled={me.peppers === 0 || game.status !== 'playing'}
        {@attach shortcut('V')}
        onclick={() => veto()}
      >
        Veto
      </button>
    </footer>

    {#if isReading}
      <Sheet title="The Book of Rules" onclose={() => (isReading = false)}>
        <button disabled={!legal?.propose} onclick={() => write()}> Write a rule, then propose it </button>
        <Book rules={lawsInForce(game)}>
          {#snippet actions(rule: Law)}
            {#if legal?.late_vetoes.includes(rule.number)}
              <button onclick={async () => (isReading = !(await veto(rule.number)))}>Late veto</button>
            {/if}
          {/snippet}
        </Book>
        <OwnPremises />
        <Listen {narration} />
        {#if game.options.tracking !== 'rules'}
          <Disclosure label="Explore the floor in words" load={() => import('./parts/FloorText.svelte')}>
            {#snippet children(FloorText)}<FloorText />{/snippet}
          </Disclosure>
        {/if}
        <h2>Standings</h2>
        <Standings />
        <h2>As it happens</h2>
        <Feed limit={15} />
      </Sheet>
    {/if}
  </main>
{/if}

<style>
  main {
    --sheet-inset: 0 0 4.3rem;
    display: flex;
    flex-direction: column;
    gap: 0.35rem;
    max-width: 48rem;
    height: 100dvh;
    min-height: 32rem;
    margin: auto;
    padding: 0.4rem 0.5rem 0.5rem;
  }
  header {
    gap: 0.6rem;
    font-size: 1.2rem;
  }
  header b {
    flex: none;
  }
  small {
    flex: none;
    font-size: 0.85rem;
    color: var(--mist);
  }
  h1 {
    font: inherit;
    color: inherit;
  }
  .ticker {
    flex: none;
    gap: 0.4rem;
    height: 3.9rem;
    padding: 0 0.4rem 0 0.6rem;
    overflow: hidden;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    font-size: 0.9rem;
    line-height: 1.12;
  }
  .open {
    border-color: #ff5546;
    background: #43121c;
  }
  .reminder {
    color: var(--gold);
    --most-lines: 3;
  }
  .above {
    position: absolute;
    z-index: 3;
    inset: auto 0 calc(100% + 0.35rem);
    padding: 0.5rem 0.6rem;
    border: 1px solid var(--gold);
    border-radius: var(--round);
    box-shadow: 0 -0.4rem 1.2rem #000;
  }
  .above:not(.open) {
    background: var(--raised);
  }
  .propose {
    flex-direction: column;
    gap: 0;
    touch-action: none;
  }
  .propose small {
    color: inherit;
    font-weight: 500;
  }
  header button {
    padding: 0;
    width: var(--touch);
  }
  footer {
    position: relative;
    display: grid;
    flex: none;
    grid-template-columns: 1.2fr 1fr 1fr 1.9fr;
    gap: 0.3rem;
    height: 3.6rem;
  }
  footer > button {
    padding: 0;
  }
  .veto {
    font: 700 1.45rem var(--display);
    text-transform: uppercase;
  }
  .veto:not(.armed) {
    background: #6d1410;
  }
  .armed {
    box-shadow: 0 0 1.1rem 0.15rem #ff5546;
  }
</style>
