<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Created, HubStatus } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { api, request } from '../../api/request';
  import Sheet from '../../ui/Sheet.svelte';
  import Backups from './Backups.svelte';
  import Bin from './Bin.svelte';
  import Codes from './Codes.svelte';
  import Forget from './Forget.svelte';
  import PadFirmware from './PadFirmware.svelte';
  import Phrasebook from './Phrasebook.svelte';
  import Update from './Update.svelte';
  import Wifi from './Wifi.svelte';

  interface Props {
    token: string;
    onimported: (game: Created) => Promise<void>;
    onshutdown: (hub: HubStatus) => void;
    /** Goes with the organisers' codes. */
    children: Snippet;
  }

  const timeout = 120_000;

  const { token, onimported, onshutdown, children }: Props = $props();
  const status = new Polled<HubStatus>('/hub', undefined, 5000);
  let isAsking = $state(false);

  async function bringIn(input: HTMLInputElement): Promise<void> {
    const body = input.files?.[0];
    if (body) await attempt(async () => onimported(await api('/import', { token, body, timeout })));
    input.value = '';
  }

  async function shutDown(hub: HubStatus): Promise<void> {
    await request('/hub/shutdown', { token, method: 'POST', timeout });
    onshutdown(hub);
  }
</script>

{#if status.value}<Wifi {token} hub={status.value} onchange={() => status.refresh()} />{/if}
<Backups {token} />
<Codes {token} />
{@render children()}
<Phrasebook {token} />
<PadFirmware {token} />
<Bin {token} onrestored={onimported} />
<Forget {token} />
<label class="panel">
  <span class="display">Import a game</span>
  <input type="file" accept=".json,application/json" onchange={({ currentTarget }) => bringIn(currentTarget)} />
</label>
<Update {token} />
{#if status.value}
  {const hub = $derived(status.value)}
  <section class="panel row">
    <div class="grow">
      <h2>Packing up</h2>
      <p class="quiet">
        Takes a snapshot, and {hub.appliance ? 'switches the computer off, so that its card is safe' : 'stops the hub'}.
      </p>
    </div>
    <button class="red" onclick={() => (isAsking = true)}>Shut down</button>
  </section>
  {#if isAsking}
    <Sheet title="Shut the hub down?" onclose={() => (isAsking = false)}>
      <p>
        Every screen will lose it, and only somebody at the hub can start it again. Each game then goes on from where it
        stands.
      </p>
      <button class="red" onclick={() => attempt(() => shutDown(hub))}>Shut down now</button>
    </Sheet>
  {/if}
{/if}

<style>
  ::file-selector-button {
    margin-right: 0.6rem;
    padding: 0.3rem 0.75rem;
    border: 0;
    border-radius: var(--round);
    font: inherit;
    color: inherit;
    background: var(--raised);
  }
</style>
