<script lang="ts">
  import { callAttention } from '../../../ui/attention';
  import { keepFocus } from '../../../ui/focus';
  import { useNarrator } from '../../../ui/narration/narrator.svelte';
  import { announcePrompts } from '../../../ui/narration/prompt.svelte';
  import { cue, rivalOf, roundName, useGame } from '../game';
  import { narration } from '../narration';
  import Board from '../parts/Board.svelte';
  import Sky from '../parts/Sky.svelte';
  import Standing from '../parts/Standing.svelte';
  import Tally from '../parts/Tally.svelte';
  import CurrentPanel from './CurrentPanel.svelte';
  import MapAndPanel from './MapAndPanel.svelte';
  import Panel from './Panel.svelte';
  import Placing from './Placing.svelte';
  import { Plan } from './plan.svelte';
  import { promptFor } from './prompt';
  import ProvincePanel from './ProvincePanel.svelte';
  import TableSheet from './TableSheet.svelte';
  import Workshop from './Workshop.svelte';

  const BUZZ = 80;

  const live = useGame();
  const plan = new Plan(live);
  const { game, offers, intent } = $derived(plan);
  const rival = $derived(game[rivalOf(plan.side)]);
  const isAwaited = $derived(game[plan.side].is_awaited);
  let isLookingUp = $state(false);

  $effect(() => {
    if (isAwaited) callAttention(BUZZ);
  });
  announcePrompts(useNarrator(narration), () => promptFor(plan));
  $effect(keepFocus);
</script>

<Sky />
<main>
  <h1 class="unseen">{live.view.title}</h1>
  <header class="strip">
    <div class="grow">
      <Tally />
      <p class="quiet">
        <span>{roundName(game)}</span>
        {#if game.turn}<span>They hold {rival.cards_in_hand}, with {rival.stash.length} stashed</span>{/if}
      </p>
    </div>
    <button aria-label="The table" onclick={() => (isLookingUp = true)}>
      <svg viewBox="0 0 20 20" aria-hidden="true"><path d="M2 4h16M2 10h16M2 16h16" /></svg>
    </button>
  </header>

  {#if offers.assemble}
    <div class="stack scrolls grow"><Workshop {plan} /></div>
  {:else if offers.place.length > 0}
    <Placing {plan} />
  {:else}
    <MapAndPanel>
      {#snippet map()}
        <Board {game} lights={plan.lights} arrows={plan.arrows} onpick={(province) => plan.pick(province)} />
      {/snippet}
      {#if offers.start}
        <Panel title="You face {rival.name}">
          <p>
            Spread out from your three homes. Take all of their provinces, or hold the most after round {game.rounds}.
          </p>
          <p class="quiet">Keep this screen to yourself: it shows your cards.</p>
          {#snippet actions()}
            <a class="button" href="/rules/one-night">The rules</a>
            <button class="gold" onclick={() => plan.send({ type: 'start' })}>Start the game</button>
          {/snippet}
        </Panel>
      {:else if game.ending && intent?.kind === 'look'}
        <ProvincePanel {plan} province={intent.province} />
      {:else if game.ending}
        {const winner = $derived(game.ending.winner)}
        <Panel title={winner === plan.side ? 'Victory' : winner ? 'Defeat' : 'A draw'}>
          <p><b>{cue(game)}.</b> <span class="quiet">Tap a province to see what its pieces hid.</span></p>
          <Standing />
          {#snippet actions()}<a class="button gold grow" href="/replay/{live.id}">
              Replay it, with every secret
            </a>{/snippet}
        </Panel>
      {:else}
        <CurrentPanel {plan} />
      {/if}
    </MapAndPanel>
  {/if}
</main>
{#if isLookingUp}<TableSheet {plan} onclose={() => (isLookingUp = false)} />{/if}

<style>
  main {
    display: flex;
    flex-direction: column;
    gap: 0.2rem;
    height: 100dvh;
    padding: 0.35rem 0.4rem 0.4rem;
  }
  header {
    flex: none;
    gap: 0.5rem;
    font-size: clamp(0.88rem, 2vw, 1.15rem);
    --score: 1.45em;
  }
  header p {
    display: flex;
    justify-content: space-between;
    font-size: 0.9em;
  }
  header button {
    flex: none;
    width: var(--touch);
    padding: 0.6rem;
  }
  svg {
    stroke: currentColor;
    stroke-width: 2;
    stroke-linecap: round;
  }
</style>
