<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Remark, Timeline, WeekendView } from '../../../api/generated';
  import { api } from '../../../api/request';
  import Fitted from '../../../ui/Fitted.svelte';
  import { isOpen, ordinal, whenAndWhere } from '../words';
  import { Beat } from './beat.svelte';

  const [STANDINGS_ON_A_PAGE, NAMES_SHOWN] = [10, 16];

  /** `last` is the game that has just been played. */
  const { event, last, codes }: { event: WeekendView; last: string | null; codes: Snippet } = $props();
  const beat = new Beat(8);
  const toCome = $derived(event.bookings.filter(({ stage }) => stage !== 'done'));
  const next = $derived(toCome.find((booking) => booking.is_next && booking.in_hall) ?? toCome[0]);
  const others = $derived(toCome.filter((booking) => booking !== next).slice(0, 3));
  const from = $derived(STANDINGS_ON_A_PAGE * (beat.count % Math.ceil(event.standings.length / STANDINGS_ON_A_PAGE)));
  const played = $derived(event.bookings.find(({ game }) => last && game === last));
  const playedGame = $derived(played?.game);
  let moments = $state.raw<Remark[]>([]);
  const moment = $derived(moments[beat.count % moments.length]);

  // One of each kind, so that a game of many vetoes is not told as vetoes alone.
  $effect(() => {
    const game = playedGame;
    moments = [];
    if (!game) return;
    const best = ({ marks }: Timeline): Remark[] =>
      marks.filter(({ topic }, at) => !topic.endsWith('.start') && marks.findIndex((it) => it.topic === topic) === at);
    api<Timeline>(`/games/${game}/replay`, { timeout: 30_000 }).then(
      (timeline) => (moments = game === playedGame ? best(timeline) : moments),
      () => undefined,
    );
  });
</script>

<div class="between">
  <section class="framed next" aria-label="Next">
    <h2>{next && isOpen(next) ? 'Now playing' : 'Next'}</h2>
    <p class="display title">
      <Fitted
        text={next?.title ??
          (event.bookings.length > 0 ? 'Nothing more is planned' : 'The programme is being drawn up')}
      />
    </p>
    {#if next}
      <p class="when one-line">{whenAndWhere(next)}</p>
      <ul class={{ many: next.players.length > 10 }}>
        {#each next.players.slice(0, NAMES_SHOWN) as { name }, index (index)}
          <li class="one-line"><bdi>{name}</bdi></li>
        {:else}
          <li class="quiet wide">
            {next.kind === 'final' ? `The best ${next.size} from the heats` : 'The players are still to be chosen'}
          </li>
        {/each}
      </ul>
    {/if}
    {#each others as booking (booking.id)}
      <p class="later one-line">
        <span class="quiet">{isOpen(booking) ? 'Now' : 'Then'}</span>
        <b><bdi>{booking.title}</bdi></b> <span class="quiet">· {whenAndWhere(booking)}</span>
      </p>
    {/each}
  </section>
  {#if event.standings.length > 0}
    <section class="framed" aria-label="The standings">
      <h2>The standings</h2>
      <ol>
        {#each event.standings.slice(from, from + STANDINGS_ON_A_PAGE) as { person, name, game, place }, index (person)}
          <li class="strip">
            <span class="display rank">{from + index + 1}</span>
            <b class="grow one-line"><bdi>{name}</bdi></b>
            <span class="quiet one-line result">{ordinal(place)} in <bdi>{game}</bdi></span>
          </li>
        {/each}
      </ol>
    </section>
  {/if}
  <footer class="strip">
    <figure class="grow" aria-label="Best moments">
      {#if played && moment}
        <h2 class="one-line">From <bdi>{played.title}</bdi></h2>
        <blockquote><Fitted text={moment.text} /></blockquote>
      {:else}
        <blockquote>
          <Fitted
            text="Scan to follow every game on your phone{event.takes_sign_ups ? ', or to sign up and play' : ''}."
          />
        </blockquote>
      {/if}
    </figure>
    {@render codes()}
  </footer>
</div>

<style>
  .between {
    display: grid;
    grid-template: minmax(0, 1fr) 8.4em / repeat(2, minmax(0, 1fr));
    gap: 0.7em;
  }
  section {
    padding: 0.5em 0.9em;
    overflow: hidden;
  }
  .next {
    display: flex;
    flex-direction: column;
    border-color: var(--gold);
  }
  .next:only-of-type,
  footer,
  .wide {
    grid-column: 1 / -1;
  }
  .next > * {
    flex: none;
  }
  .title {
    height: 1.2em;
    font-size: 2.2em;
  }
  .when {
    font-size: 1.15em;
    font-weight: 800;
  }
  .next > ul {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    align-content: start;
    gap: 0 0.8em;
    margin-top: 0.3em;
    overflow: hidden;
  }
  .next > .many,
  .next:only-of-type > ul {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  .later {
    font-size: 0.9em;
  }
  ol li {
    gap: 0.5em;
    font-size: 1.05em;
    line-height: 1.27;
  }
  .rank {
    flex: none;
    width: 1.4em;
    text-align: right;
  }
  .result {
    max-width: 45%;
    font-size: 0.85em;
  }
  footer {
    gap: 1em;
  }
  figure {
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  blockquote {
    flex: 1;
    min-height: 0;
    font-size: 1.6em;
    font-style: italic;
  }
</style>
