<script lang="ts">
  import { useLive } from '../api/live.svelte';
  import { counted } from '../api/words';
  import { armsOf } from '../ui/heraldry';

  const UNSEATED = ['#ff6a5c', 'var(--leaf)', 'var(--mist)'];

  /** How the crowd is predicting. A question about the moment comes before one about the players. */
  const live = useLive();
  const forecast = $derived.by(() => {
    const asked = Object.values(live.show?.forecasts ?? {}).filter(({ choices }) => choices.some(({ votes }) => votes));
    return asked.findLast(({ choices }) => choices.every(({ seat }) => !seat)) ?? asked[0];
  });
  const choices = $derived(
    (forecast?.choices ?? [])
      .map((choice, index) => {
        const player = choice.seat ? live.players[choice.seat] : undefined;
        return { ...choice, colour: player ? armsOf(player.seat).colour : UNSEATED[index] };
      })
      .filter(({ votes }) => votes > 0)
      .sort((a, b) => b.votes - a.votes),
  );
  const total = $derived(choices.reduce((sum, { votes }) => sum + votes, 0));
</script>

{#if forecast}
  <section aria-label="The crowd predicts">
    <p class="asked">
      <span class="one-line grow">{forecast.question}</span>
      <span class="quiet">{counted(total, 'prophet')}</span>
    </p>
    <div class="bar">
      {#each choices as { id, votes, colour } (id)}<i style:flex={votes} style:background={colour}></i>{/each}
    </div>
    <p>
      {#each choices.slice(0, 2) as { id, label, votes, colour } (id)}
        <b style:color={colour}>
          <bdi class="one-line">{label}</bdi> <span>{Math.round((100 * votes) / total)}%</span>
        </b>
      {/each}
    </p>
  </section>
{/if}

<style>
  section {
    flex: none;
    padding: 0.25em 0.6em;
    border: 0.06em solid var(--gold-deep);
    border-radius: 0.4em;
    background: var(--lacquer);
  }
  p,
  b,
  .bar {
    display: flex;
    justify-content: space-between;
    gap: 0.3em;
  }
  p {
    gap: 0.8em;
    font-size: max(0.9em, var(--least-fitted, 0px));
    line-height: 1.2;
  }
  b span,
  .quiet {
    flex: none;
  }
  .bar {
    gap: 0.1em;
    height: 0.55em;
    margin: 0.1em 0;
    overflow: hidden;
    border-radius: 1em;
  }
</style>
