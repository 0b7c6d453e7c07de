<script lang="ts">
  import type { ObsChange, ObsReport, SceneCue } from '../../../api/generated';
  import Connection from './Connection.svelte';
  import type { Crew } from './crew.svelte';
  import MomentOptions from './MomentOptions.svelte';
  import { momentName } from './moments';

  const SECONDS = [2, 3, 5, 8, 10, 15, 20, 30, 60];
  /** These begin something that lasts, so their scenes stay unless the organiser says otherwise. */
  const LASTING = ['begin', 'victory', 'finale', 'blank', 'unblank', 'pause', 'resume'];

  const { crew, obs }: { crew: Crew; obs: ObsReport } = $props();
  const isUp = $derived(obs.link.state === 'up');
  let added = $state({ kind: '', scene: '' });
  /** Drawing the lists afresh takes back a choice that the hub did not save. */
  let failures = $state(0);

  async function change(change: ObsChange | (() => ObsChange)): Promise<void> {
    if (!(await crew.change('obs', change))) failures++;
  }

  function edit(cue: SceneCue, part: Partial<SceneCue>): Promise<void> {
    return change(() => ({ tie: { ...(obs.cues.find(({ kind }) => kind === cue.kind) ?? cue), ...part } }));
  }

  async function add(): Promise<void> {
    const tie = { ...added, seconds: LASTING.includes(added.kind) ? null : 5 };
    if (await crew.change('obs', { tie })) added = { kind: '', scene: '' };
  }
</script>

{#snippet scenes(chosen: string | null)}
  {#if chosen && !obs.scenes.includes(chosen)}<option value={chosen}>{chosen}{isUp ? ' (not in OBS)' : ''}</option>{/if}
  {#each obs.scenes as scene (scene)}<option value={scene}>{scene}</option>{/each}
{/snippet}

<section class="panel stack" aria-labelledby="obs">
  <h2 id="obs">Scenes in OBS</h2>
  <p class="quiet">
    In OBS, open <b>Tools › WebSocket Server Settings</b> and enable the server. <b>Show Connect Info</b> has its address
    and password.
  </p>
  <Connection peer={obs} link={obs.link} example="192.168.8.6:4455" onchange={(change) => crew.change('obs', change)} />
  {#key failures}
    {#if obs.cues.length > 0}
      <ul class="stack">
        {#each obs.cues as cue (cue.kind)}
          {const name = $derived(momentName(cue.kind))}
          <li class={['cue', { fault: isUp && !obs.scenes.includes(cue.scene) }]}>
            <b>{name}</b>
            <select
              aria-label="{name}: scene"
              value={cue.scene}
              onchange={({ currentTarget }) => edit(cue, { scene: currentTarget.value })}
            >
              {@render scenes(cue.scene)}
            </select>
            <select
              aria-label="{name}: how long"
              value={cue.seconds ?? 0}
              onchange={({ currentTarget }) => edit(cue, { seconds: Number(currentTarget.value) || null })}
            >
              {#each new Set([...SECONDS, cue.seconds ?? 5]) as seconds (seconds)}
                <option value={seconds}>for {seconds} seconds</option>
              {/each}
              <option value={0}>{cue.kind === 'blank' ? 'while blanked' : 'and stay there'}</option>
            </select>
            <button aria-label="Test: {name}" disabled={!isUp} onclick={() => crew.test('obs', cue.kind)}>Test</button>
            <button aria-label="Remove: {name}" onclick={() => change({ untie: cue.kind })}>Remove</button>
          </li>
        {/each}
      </ul>
    {/if}
    {#if isUp}
      <form class="columns" onsubmit={add}>
        <label>
          At this moment
          <select bind:value={added.kind} required>
            <option value="">Choose</option>
            <MomentOptions except={obs.cues.map(({ kind }) => kind)} />
          </select>
        </label>
        <label>
          Cut to
          <select bind:value={added.scene} required><option value="">Choose</option>{@render scenes(null)}</select>
        </label>
        <button class={{ gold: obs.cues.length === 0 }}>Tie them</button>
      </form>
    {/if}
    {#if obs.cues.length > 0}
      <label class="usual">
        Afterwards, go back to
        <select
          value={obs.usual ?? ''}
          onchange={({ currentTarget }) => change({ usual: currentTarget.value || null })}
        >
          <option value="">Whichever scene was showing</option>
          {@render scenes(obs.usual)}
        </select>
      </label>
      <p class="quiet">
        {#if obs.showing}OBS is showing <b>{obs.showing}</b>.{/if}
        Only the game that has the buttons changes scenes. After a cut by hand in OBS, the hub does not go back.
      </p>
    {/if}
  {/key}
</section>

<style>
  .cue {
    display: grid;
    grid-template-columns: 1fr 1fr 11rem auto auto;
    align-items: center;
    gap: 0.4rem;
    padding: 0.45rem 0.6rem;
    border-radius: var(--round);
    background: var(--night);
  }
  .usual {
    max-width: 24rem;
  }
  @media (max-width: 800px) {
    .cue {
      grid-template-columns: 1fr 1fr;
    }
    .cue b,
    form button {
      grid-column: 1 / -1;
    }
  }
</style>
