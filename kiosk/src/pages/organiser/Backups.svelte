<script lang="ts">
  import { fetchFile, saveFile } from '../../api/files';
  import type { BackupReport, BackupStick } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { request } from '../../api/request';

  const timeout = 120_000;

  const { token }: { token: string } = $props();
  const report = new Polled<BackupReport>('/backups', () => token, 5000);
  let changing = $state<BackupStick>();
  const span = (seconds: number): string => (seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} minutes`);

  async function download(): Promise<void> {
    // The date is this device's, which is likelier to be right than a Pi's.
    const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
    const name = `adjudicator-${today.toISOString().slice(0, 10)}.sqlite`;
    saveFile(await fetchFile('/backup.sqlite', { token, timeout }), name);
  }

  async function take(): Promise<void> {
    await request('/backups', { token, method: 'POST', timeout });
    await report.refresh();
  }

  async function toggle(stick: BackupStick): Promise<void> {
    changing = stick;
    await attempt(() =>
      stick.id
        ? request(`/backups/sticks/${stick.id}`, { token, method: 'DELETE', timeout })
        : request('/backups/sticks', { token, body: { folder: stick.folder }, timeout }),
    );
    await report.refresh();
    changing = undefined;
  }

  function standing({ id, folder }: BackupStick): string {
    if (!id) return 'Not chosen, so it gets no snapshots';
    return folder ? 'Chosen for snapshots' : 'Chosen, but not plugged in';
  }
</script>

{#if report.value}
  {const { every_seconds: every, age_seconds: age, places, uncleaned, sticks } = $derived(report.value)}
  <section class="panel stack">
    <h2>Backups</h2>
    <p>
      A snapshot is taken every {span(every)} while anything changes, and when a game ends.
      <b>{age === null ? 'There has been none since the hub started.' : `The latest was ${span(age)} ago.`}</b>
    </p>
    <ul>
      {#each places as { folder, fault } (folder)}
        <li class={fault ? 'fault' : 'good'}>{fault ? `Not saved in ${folder}: ${fault}.` : `Saved in ${folder}`}</li>
      {/each}
      {#each uncleaned as { folder, fault } (folder)}
        <li class="fault">Redacted words remain in {folder}: {fault}.</li>
      {/each}
    </ul>
    {#if sticks.length > 0}
      <ul class="sticks stack" aria-label="USB sticks">
        {#each sticks as stick (stick.folder ?? stick.id)}
          <li class="row">
            <p class="grow">
              <b>USB stick <bdi>{stick.name}</bdi></b>
              <small class={stick.id && stick.folder ? 'good' : 'quiet'}>{standing(stick)}</small>
            </p>
            <button class={{ gold: !stick.id }} disabled={!!changing} onclick={() => toggle(stick)}>
              {stick.id ? 'Stop using it' : 'Use it'}
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <p class="columns">
      <button class="gold" onclick={() => attempt(download)}>Download a backup</button>
      <button onclick={() => attempt(take)}>Take a snapshot now</button>
    </p>
    <p class="quiet">
      A backup holds every game’s codes and secrets, so choose only a stick of your own. To go on from one on another
      computer, run
      <code>adjudicator restore FILE</code> there, and then <code>adjudicator serve</code>.
    </p>
  </section>
{/if}

<style>
  .sticks li {
    flex-wrap: nowrap;
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
  }
  .sticks small {
    display: block;
  }
  .sticks button {
    flex: none;
  }
</style>
