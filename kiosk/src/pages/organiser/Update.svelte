<script lang="ts">
  import type { Listing, Programme, UpdateStatus } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { api, explain, request } from '../../api/request';
  import Confirm from '../../ui/Confirm.svelte';
  import FileButton from '../../ui/FileButton.svelte';

  const { token }: { token: string } = $props();
  const status = new Polled<UpdateStatus>('/hub/update', () => token, 1500);
  const version = $derived(status.value?.version);
  const latest = $derived(status.value?.latest);
  let chosen = $state.raw<{ file: File; inPlay: Listing[] }>();
  let isSending = $state(false);
  let refusal = $state<string>();
  /** The version that served this page. */
  let loadedWith = $state<string | null>();
  const isBusy = $derived(isSending || latest?.stage === 'working');

  $effect(() => {
    loadedWith ??= version;
  });

  const choose = (file: File): Promise<void> =>
    attempt(async () => {
      const { games } = await api<Programme>('/games', { token });
      chosen = { file, inPlay: games.filter(({ started, finished }) => started && !finished) };
    });

  async function send(body: File): Promise<boolean> {
    if (isSending) return false;
    [chosen, refusal, isSending] = [undefined, undefined, true];
    await request('/hub/update', { token, body, timeout: 900_000 }).catch((error: unknown) => {
      refusal = explain(error);
    });
    await status.refresh();
    isSending = false;
    return true;
  }
</script>

{#if version}
  <section class="panel stack" aria-label="Updates">
    <div class="row">
      <div class="grow">
        <h2>Updates</h2>
        <p class="quiet">This hub runs version {version}.</p>
      </div>
      {#if loadedWith && loadedWith !== version && !isBusy}
        <button class="gold" onclick={() => location.reload()}>Reload this page</button>
      {:else if !isBusy}
        <FileButton accept=".deb" onfile={choose}>Choose a newer package</FileButton>
      {/if}
    </div>
    {#if isBusy}
      <p role="status">{isSending ? 'Sending the package, and taking a snapshot…' : latest?.detail}</p>
      <progress aria-label="Updating"></progress>
    {:else if refusal ?? latest}
      <p role="status" class={refusal || latest?.stage === 'failed' ? 'fault' : 'done'}>{refusal ?? latest?.detail}</p>
    {/if}
  </section>
{/if}
{#if chosen}
  {const { file, inPlay } = $derived(chosen)}
  <Confirm
    question="Install this package?"
    answer={inPlay.length > 0 ? 'Install during play' : 'Install'}
    onconfirm={() => send(file)}
    onclose={() => (chosen = undefined)}
  >
    <b class="line">{file.name}</b>
    {#if inPlay[0]}
      <span class="line fault">
        <bdi>{inPlay[0].title}</bdi>
        {inPlay.length > 1 ? `and ${inPlay.length - 1} more are` : 'is'} in play. No move or veto counts while the hub restarts.
      </span>
    {/if}
    The hub takes a snapshot, installs the package and restarts. Each game then goes on from where it stands. A package can
    change anything on the hub, so use only one that you trust.
  </Confirm>
{/if}

<style>
  .grow {
    min-width: 12rem;
  }
  p,
  .line {
    overflow-wrap: anywhere;
  }
  .line {
    display: block;
    margin-bottom: 0.5rem;
  }
  .done {
    color: var(--gold);
  }
  progress {
    width: 100%;
    accent-color: var(--gold);
  }
</style>
