<script lang="ts">
  import type { OpenForecast } from '../../api/generated';
  import Badge from '../../ui/Badge.svelte';
  import { SteadyList } from '../../ui/steady.svelte';
  import type { Fan } from './fan.svelte';

  const { fan, id, forecast }: { fan: Fan; id: string; forecast: OpenForecast } = $props();
  const isClosed = $derived(!fan.live.show?.forecasts[id]);
  const choices = new SteadyList(() => forecast.choices, { keyOf: ({ id }) => id, appends: true });
  const total = $derived(forecast.choices.reduce((sum, { votes }) => sum + votes, 0));
  const share = (votes: number): number => Math.round((100 * votes) / Math.max(1, total));
</script>

<section class="panel stack" aria-label={forecast.question}>
  <h3>{forecast.question}</h3>
  <div>
    {#each choices.rows as { key, item, isGone } (key)}
      {const { id: choice, label, seat, votes } = $derived(item)}
      {const tap = $derived({ type: 'predict', forecast: id, choice } as const)}
      {const player = $derived(fan.live.players[seat ?? ''])}
      <button
        aria-pressed={fan.me?.predictions[id] === choice}
        style:--share="{share(votes)}%"
        disabled={isGone || isClosed}
        onclick={() => fan.tap(tap)}
      >
        <span class="grow">
          {#if player}<Badge {player} />{:else}{label}{/if}
        </span>
        {#if fan.isSending(tap)}<small>Saving…</small>{:else if total > 0 && !isGone}<small>{share(votes)}%</small>{/if}
      </button>
    {/each}
  </div>
</section>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: 0.35rem;
  }
  button {
    padding-inline: 0.5rem;
    text-align: left;
  }
  button[aria-pressed='false'] {
    background: linear-gradient(to right, var(--edge) var(--share), var(--raised) 0);
  }
  small {
    flex: none;
  }
</style>
