<script lang="ts">
  import { counted } from '../../api/words';
  import Badge from '../../ui/Badge.svelte';
  import Disclosure from '../../ui/Disclosure.svelte';
  import Feed from '../../ui/Feed.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Listen from '../../ui/narration/Listen.svelte';
  import Captions from '../../ui/speech/Captions.svelte';
  import { labelOf, lawsInForce, openRules, playerOf, useGame } from './game';
  import { narration } from './narration';
  import Book from './parts/Book.svelte';
  import Clock from './parts/Clock.svelte';
  import FloorPicture from './parts/FloorPicture.svelte';
  import { breakingNews, headline } from './parts/news';
  import Standings from './parts/Standings.svelte';
  import VetoWindow from './parts/VetoWindow.svelte';

  /** Something to say above all else, such as to a player who is out. */
  const { preface }: { preface?: string } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const lead = $derived(headline(game));
  const news = $derived(breakingNews(live));
  const open = $derived(openRules(game)[0]);
  const peppers = $derived(Object.values(game.players).reduce((sum, player) => sum + player.peppers, 0));
  let visited = $state<string>();
  const key = $derived([
    ...(game.options.tracking === 'units'
      ? [
          ['infantry', 'infantry'],
          ['cavalry', 'cavalry'],
          ['artillery', 'artillery'],
          ['grapes', 'money'],
        ]
      : []),
    ['peppers', 'a veto'],
    ['plant', 'a Lego plant'],
    ['home', 'a home'],
    ...Object.entries(game.territories).flatMap(([id, { terrain }]) =>
      terrain ? [['terrain', `${labelOf(game, id)}, ${terrain.name}`]] : [],
    ),
  ]);
</script>

<main class="page">
  <header class="centred">
    <h1 class="ruled">{live.view.title}</h1>
    {#if preface}<p class="fault" data-landing>{preface}</p>{/if}
    <p class="shields">
      {#each lead.seats as id (id)}<Badge player={playerOf(game, id)} bare />{/each}
    </p>
    <p class="lead" data-landing>{lead.text}</p>
    <p class="quiet"><Clock /> · {counted(peppers, 'pepper')} left</p>
  </header>
  <Listen {narration} />
  <Captions />
  <a class="button gold" href="/crowd/{live.id}">Join in: cheer, predict, build</a>

  <div class="halves">
    <div class="stack">
      {#if game.options.tracking !== 'rules'}
        <section>
          <h2>The floor</h2>
          <FloorPicture {game} memory={live.id} lights={visited ? { [visited]: 'chosen' } : {}} />
          <p class="key quiet">
            {#each key as [name = '', meaning], index (index)}<span><Icon {name} /> {meaning}</span>{/each}
          </p>
        </section>
        <Disclosure label="Explore the floor in words" load={() => import('./parts/FloorText.svelte')}>
          {#snippet children(FloorText)}<FloorText onvisit={(id) => (visited = id)} />{/snippet}
        </Disclosure>
      {/if}
      <section>
        <h2>Standings</h2>
        <Standings />
      </section>
    </div>
    <div class="stack">
      <section>
        <h2>Rules in force</h2>
        <Book rules={lawsInForce(game)} />
      </section>
      <section>
        <h2>As it happens</h2>
        <Feed />
      </section>
    </div>
  </div>
  <a href="/rules/mornington">What am I watching?</a>

  <div class={['latest strip', { red: news }]}>
    {#if news}
      {#if news.kind === 'veto'}<b class="cry strip"><Icon name="peppers" />Veto!</b>{/if}
      <b>{news.text}</b>
    {:else if open}
      <VetoWindow rule={open} />
    {:else}
      <p>{live.view.feed.at(-1)?.text ?? 'Waiting for the first move.'}</p>
    {/if}
  </div>
</main>

<style>
  main {
    gap: 0.4rem;
    padding-bottom: 6.5rem;
  }
  h1 {
    font-size: 1.05rem;
  }
  h2 {
    padding: 0.7rem 0;
  }
  .shields {
    min-height: 3.4rem;
    margin-top: 0.6rem;
    font-size: 2.3rem;
    line-height: 1;
  }
  .shields:has(:global(:nth-child(6))) {
    font-size: 1.1rem;
    align-content: center;
  }
  .lead {
    font-size: 1.5rem;
    font-weight: 800;
    line-height: 1.1;
    text-wrap: balance;
  }
  .key {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.8em;
    margin-top: 0.4rem;
    font-size: 0.85rem;
  }
  .halves {
    display: grid;
    gap: 0.5rem 2rem;
  }
  .latest {
    position: fixed;
    inset: auto 0 0;
    justify-content: center;
    gap: 0.7rem;
    min-height: 4.4rem;
    padding: 0.4rem max(0.9rem, 50% - 22rem);
    border-top: 1px solid var(--gold-deep);
  }
  .latest:not(.red) {
    background: var(--lacquer);
  }
  .latest > p {
    max-height: 3.9em;
    overflow: hidden;
  }
  .cry {
    flex: none;
    gap: 0.15em;
    font: 700 1.7rem var(--display);
  }
  .cry :global(svg) {
    filter: drop-shadow(0 0 2px #fff);
  }
  @media (min-width: 760px) {
    .halves {
      grid-template-columns: 3fr 2fr;
    }
  }
</style>
