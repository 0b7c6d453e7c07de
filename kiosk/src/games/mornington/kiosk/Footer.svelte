<script lang="ts">
  import { paced } from '../../../big-screen/paced.svelte';
  import Voice from '../../../big-screen/Voice.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import Thrown from '../../../ui/Thrown.svelte';
  import { openRules, playerOf, useGame } from '../game';
  import OwedDice from '../parts/OwedDice.svelte';
  import VetoWindow from '../parts/VetoWindow.svelte';

  const NEWS_EVERY = 500;

  /** `featured` is the rule whose countdown has been cut to. */
  const { featured }: { featured: number | undefined } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const open = $derived(openRules(game).filter(({ number }) => number !== featured));
  const owing = $derived(game.calls.flatMap((call) => call.owed.map((owed) => ({ call, owed }))));
  const news = paced(() => live.latestNews, NEWS_EVERY);
  const latest = $derived(news.current);
  const speaker = $derived(latest?.seat === undefined ? undefined : game.players[latest.seat]);
</script>

<!-- The foot of the big screen: a countdown if there is one, else the commentary. -->
<div class={['foot', { urgent: open.length > 0 }]}>
  {#if open.length > 0}
    <div class={['windows', { several: open.length > 1 }]}>
      {#each open.slice(0, 2) as rule (rule.number)}<VetoWindow {rule} />{/each}
    </div>
  {:else if owing.length > 0}
    <div class="waiting">
      <div class={['windows', { several: owing.length > 1 }]}>
        {#each owing.slice(0, 2) as { call, owed } (`${call.number} ${owed.player}`)}<OwedDice {call} {owed} />{/each}
      </div>
      {#each owing[0]?.call.cast ?? [] as { player, dice } (player)}
        <div class="rival"><Badge player={playerOf(game, player)} bare /><Thrown {dice} /></div>
      {/each}
    </div>
  {:else}
    <div class="voice">
      <Voice
        otherwise="Apples are infantry, oranges cavalry and bananas artillery. Any player may invent a rule, and a pepper will veto it."
      />
    </div>
    <p class="latest strip">
      {#if speaker}<Badge player={speaker} bare />{/if}
      <Fitted text={latest?.text ?? 'The players are taking their places.'} />
    </p>
  {/if}
</div>

<style>
  .foot {
    display: flex;
    flex-direction: column;
    height: 100%;
    padding: 0.3em 0.9em;
    contain: strict;
    border: 0.06em solid var(--gold-deep);
    border-radius: 0.4em;
    background: var(--lacquer);
  }
  .urgent {
    border-color: #ff5546;
    background: linear-gradient(100deg, #5a1215, var(--lacquer) 70%);
    box-shadow: 0 0 1.2em #ff554655;
  }
  .windows {
    display: grid;
    flex: 1;
    align-content: center;
    gap: 0.15em;
    min-height: 0;
    font-size: 1.4em;
    --most-lines: 3;
  }
  .windows :global([role='timer']) {
    font-size: 1.75em;
    will-change: transform;
  }
  .several {
    font-size: 1.3em;
    --most-lines: 1;
  }
  .several :global([role='timer']) {
    font-size: 1.1em;
  }
  .waiting,
  .rival {
    display: flex;
    align-items: center;
    gap: 0.3em;
  }
  .waiting {
    flex: 1;
    min-height: 0;
  }
  .rival {
    flex: none;
    max-width: 40%;
    font-size: 2em;
  }
  .voice {
    flex: 1;
    min-height: 0;
    font-size: 1.75em;
  }
  .latest {
    flex: none;
    gap: 0.4em;
    height: 2.2em;
    border-top: 1px solid var(--edge);
    font-size: 1.3em;
  }
</style>
