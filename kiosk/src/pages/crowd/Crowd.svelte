<script lang="ts">
  import { useLive } from '../../api/live.svelte';
  import { announce } from '../../ui/announce';
  import { callAttention } from '../../ui/attention';
  import { keepFocus } from '../../ui/focus';
  import { SteadyList } from '../../ui/steady.svelte';
  import Tabs from '../../ui/Tabs.svelte';
  import ByRuleset from '../ByRuleset.svelte';
  import Cheer from './Cheer.svelte';
  import { Fan } from './fan.svelte';
  import Forecast from './Forecast.svelte';
  import Predict from './Predict.svelte';
  import TakePart from './TakePart.svelte';

  const names = ['Watch', 'Cheer', 'Predict', 'Take part'] as const;

  const live = useLive();
  const fan = new Fan(live);
  let chosen = $state<(typeof names)[number]>('Cheer');
  /** A question that is open for seconds comes to whichever tab is in sight. */
  const urgent = new SteadyList(
    () => Object.entries(live.show?.forecasts ?? {}).filter(([, { choices }]) => choices.every(({ seat }) => !seat)),
    { keyOf: ([id]) => id, limit: 1 },
  );
  const calledUpAs = $derived([fan.commission?.title, fan.me?.scribing?.code].join(''));

  $effect(() => {
    if (!calledUpAs) return;
    chosen = 'Take part';
    callAttention([200, 100, 200]);
    announce('You are called up. Your job is under Take part.', 'assertive');
  });
  $effect(keepFocus);
</script>

<nav aria-label="Join in"><Tabs names={fan.me?.afar ? names.slice(0, -1) : names} bind:chosen /></nav>
{#if chosen === 'Watch'}
  <div class="watch"><ByRuleset screen="watch" /></div>
{:else}
  <main class="page">
    <h1 class="ruled">{live.view.title}</h1>
    {#if chosen === 'Cheer'}<Cheer {fan} />{:else if chosen === 'Predict'}<Predict {fan} />{:else}<TakePart
        {fan}
      />{/if}
  </main>
{/if}
{#each chosen === 'Predict' ? [] : urgent.rows as { key, item: [id, forecast] } (key)}
  <aside class={{ high: chosen === 'Watch' }}><Forecast {fan} {id} {forecast} /></aside>
{/each}

<style>
  nav {
    position: sticky;
    z-index: 5;
    top: 0;
    padding: 0.4rem max(0.5rem, 50% - 17rem);
    border-bottom: 1px solid var(--gold-deep);
    background: var(--lacquer);
  }
  main {
    max-width: 36rem;
    padding-block: 0.8rem 9rem;
  }
  h1 {
    font-size: 1.05rem;
  }
  .watch :global(a[href^='/crowd/']) {
    display: none;
  }
  aside {
    position: fixed;
    z-index: 6;
    inset: auto 0.4rem 0.4rem;
    max-width: 35rem;
    margin: auto;
    border-radius: var(--round);
    box-shadow:
      0 0 0 2px var(--pepper),
      0 0 1.5rem #000;
  }
  .high {
    bottom: 5rem;
  }
</style>
