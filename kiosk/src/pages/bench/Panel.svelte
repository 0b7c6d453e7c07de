<script lang="ts">
  import { fetchFile } from '../../api/files';
  import type { BenchPanel, BoardHealth, PanelActivity, PanelCondition, PanelSetting } from '../../api/generated';
  import { showFailure } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { request } from '../../api/request';

  const conditions: [PanelCondition, string][] = [
    ['working', 'Working'],
    ['unplugged', 'Unplugged'],
    ['hung', 'Hung'],
  ];
  const activities: Record<PanelActivity, string> = {
    unpowered: 'No power',
    asleep: 'Asleep',
    awake: 'Awake',
    refreshing: 'Refreshing',
  };

  const { token, board }: { token: string | undefined; board: BoardHealth } = $props();
  const panel = new Polled<BenchPanel>('/bench/panel', () => token, 200);
  /** It changes whenever the glass does, and with a restart of the hub. */
  const lastRefresh = $derived(panel.value?.refreshes.at(-1)?.began_ms);
  let picture = $state<string>();
  let attempts = $state(0);

  $effect(() => {
    const path = `/bench/panel.png?refresh=${String(lastRefresh)}&attempt=${String(attempts)}`;
    let isCurrent = true;
    fetchFile(path, { token })
      .then((file) => {
        if (!isCurrent) return;
        if (picture) URL.revokeObjectURL(picture);
        picture = URL.createObjectURL(file);
      })
      .catch(() => setTimeout(() => (attempts += Number(isCurrent)), 1000));
    return () => (isCurrent = false);
  });

  async function set(condition: PanelCondition): Promise<void> {
    const body: PanelSetting = { condition };
    await request('/bench/panel', { token, method: 'PUT', body }).catch(showFailure);
    await panel.refresh();
  }
</script>

{#if panel.value}
  {const { activity, condition, full, fast, partial, refreshes, violations } = $derived(panel.value)}
  <section class="panel" aria-labelledby="board">
    <div class="glass">
      {#if picture}<img src={picture} alt="What the e-ink panel shows" />{/if}
    </div>
    <div class="stack">
      <h2 id="board">The e-ink board</h2>
      <p class="quiet">A simulated {board.panel} decodes this picture from the driver's SPI bytes.</p>
      <p class={['activity', activity]}>
        {activities[activity]}{activity === 'refreshing' ? `, ${refreshes.at(-1)?.mode ?? ''}` : ''}
      </p>
      <dl aria-label="Refreshes">
        {#each Object.entries({ Partial: partial, Fast: fast, Full: full }) as [mode, count] (mode)}
          <div>
            <dt class="quiet">{mode}</dt>
            <dd>{count}</dd>
          </div>
        {/each}
      </dl>
      <p class="conditions" role="group" aria-label="The panel is">
        {#each conditions as [value, name] (value)}
          <button aria-pressed={value === condition} onclick={() => set(value)}>{name}</button>
        {/each}
      </p>
      {#each violations as violation (violation)}<p class="fault">The controller was given {violation}.</p>{/each}
    </div>
  </section>
{/if}

<style>
  section {
    display: flex;
    flex-wrap: wrap;
    gap: 1rem;
  }
  .glass {
    display: grid;
    flex: 3 1 30rem;
    align-self: center;
    padding: 0.4rem;
    border: 0.25rem solid #3b3b3f;
    border-radius: 0.4rem;
    background: #ecebe2;
  }
  img {
    width: 100%;
    mix-blend-mode: multiply;
  }
  .stack {
    flex: 1 1 15rem;
    justify-content: space-between;
  }
  .activity {
    font-weight: 800;
  }
  .activity::before {
    content: '';
    display: inline-block;
    width: 0.7em;
    height: 0.7em;
    margin-right: 0.45em;
    border-radius: 50%;
    background: var(--mist);
  }
  .awake::before,
  .refreshing::before {
    background: var(--leaf);
    box-shadow: 0 0 0.6em var(--leaf);
  }
  .unpowered::before {
    background: var(--pepper-light);
  }
  dl,
  .conditions {
    display: flex;
    gap: 0.3rem;
    text-align: center;
  }
  dl div {
    flex: 1;
  }
  dd {
    font-size: 1.7rem;
    font-weight: 800;
    color: var(--gold);
  }
  button {
    flex: auto;
    padding-inline: 0.4rem;
  }
</style>
