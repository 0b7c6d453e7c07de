<script lang="ts">
  import { untrack } from 'svelte';
  import type { Check, Fitness, Listing } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import type { Polled } from '../../api/polled.svelte';
  import { request, type Call } from '../../api/request';
  import ButtonsPanel from './ButtonsPanel.svelte';
  import Pads from './Pads.svelte';
  import Speech from './Speech.svelte';
  import { VetoButtons } from './veto-buttons.svelte';

  const marks: Record<Fitness, [sign: string, word: string]> = {
    fault: ['M7 7l10 10M17 7 7 17', 'Fault'],
    warning: ['M12 6v7m0 4.5v.1', 'Worth a look'],
    good: ['m6 12.5 4 4 8-9', 'Good'],
    absent: ['M7 12h10', 'Not in use'],
  };
  const urgency = ({ verdict }: Check): number => Object.keys(marks).indexOf(verdict);

  const { token, checks, games }: { token: string; checks: Polled<Check[]>; games: Listing[] } = $props();
  const vetoButtons = new VetoButtons(untrack(() => token));
  const game = $derived(games.find(({ id }) => id === vetoButtons.devices.value?.game) ?? games[0]);
  const list = $derived(checks.value?.toSorted((a, b) => urgency(a) - urgency(b)) ?? []);
  const count = (wanted: Fitness): number => list.filter(({ verdict }) => verdict === wanted).length;
  const summary = $derived.by(() => {
    const [faults, warnings] = [count('fault'), count('warning')];
    if (faults > 0) return faults === 1 ? 'One fault to mend' : `${faults} faults to mend`;
    return warnings > 0 ? `Fit to play, with ${warnings} worth a look` : 'Ready for the show';
  });

  async function mend(path: string, call: Call): Promise<void> {
    await attempt(() => request(path, { token, ...call }));
    await checks.refresh();
  }
</script>

{#if checks.value}
  <h2 class={['ruled', { fault: count('fault') > 0 }]} aria-live="polite">{summary}</h2>
  <ul class="cells" aria-label="Checks">
    {#each list as { id, name, verdict, finding, remedy } (id)}
      <li class={['panel', `is-${verdict}`]}>
        <svg viewBox="0 0 24 24" role="img" aria-label={marks[verdict][1]}><path d={marks[verdict][0]} /></svg>
        <div class="grow">
          <h3>{name}</h3>
          <p class={{ quiet: !remedy }}>{finding}</p>
          {#if remedy}
            <p class="remedy">
              {#each remedy.split('`') as words, index (index)}
                {#if index % 2}<code>{words}</code>{:else}{words}{/if}
              {/each}
            </p>
            {#if id === 'clock'}
              <button onclick={() => mend('/hub/clock', { method: 'PUT', body: { now: new Date() } })}>
                Set it from this device
              </button>
            {:else if id === 'printed'}
              <button onclick={() => mend('/network/misprints', { method: 'DELETE' })}>I have replaced them</button>
            {:else if id === 'wifi'}
              <a class="button" href="#this-hub">Name the Wi-Fi</a>
            {/if}
          {/if}
        </div>
      </li>
    {/each}
  </ul>
{/if}
<Speech {token} />
{#if vetoButtons.devices.value}<ButtonsPanel {vetoButtons} {game} />{/if}
{#if game}<Pads {token} {game} />{/if}

<style>
  h2 {
    font-size: 1.3rem;
    letter-spacing: 0;
  }
  ul {
    --cell: 19rem;
    gap: 0.5rem;
  }
  li {
    --state: var(--mist);
    display: flex;
    gap: 0.7rem;
  }
  .is-good {
    --state: var(--leaf);
  }
  .is-warning {
    --state: var(--gold);
    border-color: var(--gold-deep);
  }
  .is-fault {
    --state: var(--pepper-light);
    border-color: var(--pepper);
  }
  svg {
    flex: none;
    width: 1.9rem;
    height: 1.9rem;
    border-radius: 50%;
    background: var(--state);
    fill: none;
    stroke: var(--ink);
    stroke-width: 2.6;
    stroke-linecap: round;
    stroke-linejoin: round;
  }
  .remedy {
    margin-top: 0.3rem;
    color: var(--state);
  }
  button,
  .button {
    margin-top: 0.5rem;
  }
</style>
