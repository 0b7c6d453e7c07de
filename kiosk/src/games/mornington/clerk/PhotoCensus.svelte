<script lang="ts">
  import type { Sighting } from '../../../api/generated';
  import { attempt } from '../../../api/notice.svelte';
  import { api } from '../../../api/request';
  import { counted } from '../../../api/words';
  import FileButton from '../../../ui/FileButton.svelte';
  import { shrunk } from '../../../api/shrink';
  import { labelOf, territoryOf, useGame, useSender } from '../game';
  import Holder from '../parts/Holder.svelte';

  interface Label {
    at: string;
    flag: string | null;
    /** Who held it when the photo was read. */
    was: string | null;
    isWanted: boolean;
  }

  /** A phone's usual 12 megapixels go as they are. */
  const LONGEST_SIDE = 4096;

  const [live, sender] = [useGame(), useSender()];
  let labels = $state<Label[]>();
  let isReading = $state(false);
  // What has been entered since the photo was read is newer than it.
  const standing = $derived((labels ?? []).filter(({ at, was }) => territoryOf(live.state, at).holder === was));
  const differences = $derived(standing.filter(({ flag, was }) => flag !== was));
  // A flag says nothing of how many units stand by it.
  const settled = $derived(
    standing.filter(({ at, flag, was, isWanted }) =>
      flag === was
        ? live.state.options.tracking === 'holders' && live.state.desk?.doubtful_territories.includes(at)
        : isWanted,
    ),
  );

  async function read(photo: File): Promise<void> {
    [isReading, labels] = [true, undefined];
    const before = live.state;
    await attempt(async () => {
      const call = { token: live.pass?.token, body: await shrunk(photo, LONGEST_SIDE), timeout: 60_000 };
      const { seen } = await api<Sighting>(`/games/${live.id}/sighting?still=true`, call);
      labels = Object.entries(seen).map(([at, flag]) => ({
        at,
        flag,
        was: territoryOf(before, at).holder,
        isWanted: true,
      }));
    });
    isReading = false;
  }

  async function confirm(): Promise<void> {
    const territories = Object.fromEntries(settled.map(({ at, flag }) => [at, { holder: flag ?? undefined }]));
    const saw = { territories: Object.fromEntries(settled.map(({ at, was }) => [at, { holder: was }])) };
    if (await sender.send({ type: 'census', territories }, { saw, words: 'The census from a photo' }))
      labels = undefined;
  }

  const show = (panel: Element): void => panel.scrollIntoView({ block: 'start' });
</script>

<FileButton accept="image/*" disabled={isReading} onfile={read}>
  {isReading ? 'Reading the labels…' : 'Fill it in from a photo'}
</FileButton>
{#if labels}
  <section class="panel stack" aria-label="The photo" {@attach show}>
    <p role="status">
      {#if labels.length === 0}
        <b>No label can be read in it.</b> Come nearer, hold the phone high, and keep it still.
      {:else}
        <b>It shows {counted(labels.length, 'label')}.</b>
        {differences.length === 0 ? 'The record agrees.' : `The record differs in ${differences.length}.`}
      {/if}
    </p>
    {#each differences as label (label.at)}
      <label class="tick">
        <input type="checkbox" bind:checked={label.isWanted} />
        <span>
          <b>{labelOf(live.state, label.at)}</b> is held by <Holder id={label.flag} />,
          <span class="quiet">not <Holder id={label.was} /></span>
        </span>
      </label>
    {/each}
    {#if settled.length > 0}<button class="gold" onclick={confirm}>
        Confirm {counted(settled.length, 'territory', 'territories')}
      </button>{/if}
  </section>
{/if}

<style>
  section {
    --gap: 0.1rem;
    padding: 0.5rem;
  }
</style>
