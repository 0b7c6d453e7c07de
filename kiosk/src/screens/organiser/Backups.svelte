<script lang="ts">
  import { untrack } from 'svelte';
  import { request } from '../../hub/api';
  import type { BackupReport } from '../../hub/generated';
  import { Polled } from '../../hub/polled.svelte';
  import { saveFile } from '../../parts/save';
  import { attempt } from './attempt';

  const timeout = 120_000;

  const { token }: { token: string } = $props();
  const report = new Polled<BackupReport>(
    () => '/backups',
    untrack(() => token),
    5000,
  );
  const span = (seconds: number): string => (seconds < 120 ? `${seconds} s` : `${Math.round(seconds / 60)} minutes`);

  async function download(): Promise<void> {
    // The date is this device's, which is likelier to be right than a Pi's.
    const today = new Date(Date.now() - new Date().getTimezoneOffset() * 60_000);
    const name = `adjudicator-${today.toISOString().slice(0, 10)}.sqlite`;
    saveFile(await (await request('/backup.sqlite', { token, timeout })).blob(), name);
  }

  async function take(): Promise<void> {
    await request('/backups', { token, method: 'POST', timeout });
    await report.refresh();
  }
</script>

{#if report.value}
  {const { every_seconds: every, age_seconds: age, places } = $derived(report.value)}
  <section class="panel stack">
    <h2>Backups</h2>
    <p>
      A snapshot is taken every {span(every)} while anything changes, and when a game ends.
      <b>{age === null ? 'There has been none since the hub started.' : `The latest was ${span(age)} ago.`}</b>
    </p>
    <ul>
      {#each places as { folder, fault } (folder)}
        <li class={fault ? 'fault' : 'saved'}>{fault ? `Not saved in ${folder}: ${fault}.` : `Saved in ${folder}`}</li>
      {/each}
    </ul>
    <p class="columns">
      <button class="gold" onclick={() => attempt(download)}>Download a backup</button>
      <button onclick={() => attempt(take)}>Take a snapshot now</button>
    </p>
    <p class="quiet">
      A backup holds every code and every game’s secrets. To go on from one on another computer, run
      <code>adjudicator restore FILE</code> there, and then <code>adjudicator serve</code>.
    </p>
  </section>
{/if}

<style>
  .saved {
    color: var(--leaf);
  }
</style>
