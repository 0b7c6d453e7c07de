<script lang="ts">
  import { counted } from '../../api/words';
  import { SteadyList } from '../../ui/steady.svelte';
  import type { Fan } from './fan.svelte';
  import Forecast from './Forecast.svelte';

  const { fan }: { fan: Fan } = $props();
  const show = $derived(fan.live.show);
  // The lasting question comes first, so that the passing ones leave no gap above it.
  const forecasts = new SteadyList(
    () => Object.entries(show?.forecasts ?? {}).sort(([a], [b]) => +(b === 'winner') - +(a === 'winner')),
    { keyOf: ([id]) => id, appends: true },
  );
</script>

{#each forecasts.rows as { key, item: [id, forecast] } (key)}
  <Forecast {fan} {id} {forecast} />
{:else}
  <p class="panel quiet">There is nothing left to predict.</p>
{/each}
<p class="quiet">
  A right answer earns a point for each other choice that there was, so an early call is worth the most.
</p>
<section class="panel stack" aria-labelledby="prophets">
  <h2 id="prophets">The best prophets</h2>
  <ol>
    {#each show?.prophets ?? [] as { fan: number, name, points }, place (number)}
      <li class={{ me: number === fan.me?.number }} aria-current={number === fan.me?.number}>
        <span>{place + 1}</span><bdi class="grow">{name}</bdi><b>{points}</b>
      </li>
    {:else}
      <li class="quiet">Nobody has been proved right yet.</li>
    {/each}
  </ol>
  {#if fan.me?.name}<p>
      You are <b>{fan.me.name}</b>, on {counted(fan.me.points, 'point')}.
    </p>{/if}
</section>

<style>
  li {
    display: flex;
    gap: 0.6rem;
    padding: 0.25rem 0;
    border-bottom: 1px solid #ffffff12;
  }
  span {
    width: 1.3rem;
    color: var(--mist);
  }
  .me {
    font-weight: 800;
    color: var(--gold);
  }
</style>
