<script lang="ts">
  import { Draft } from '../../api/draft.svelte';
  import type { Card, Hotspot, HubStatus } from '../../api/generated';
  import { httpsPort } from '../../api/https';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { api, request, type Call } from '../../api/request';
  import Sheet from '../../ui/Sheet.svelte';

  const HOTSPOT = '10.42.0.1';
  const HOTSPOT_TIMEOUT = 45_000;

  const { token, hub, onchange }: { token: string; hub: HubStatus; onchange: () => Promise<void> } = $props();
  const hotspot = new Polled<Hotspot>('/network/hotspot', () => token, 5000);
  const draft = new Draft('wifi', () => ({ name: '', password: '', ...hub.wifi }));
  const form = $derived(draft.value);
  const isSaved = $derived(form.name === hub.wifi?.name && form.password === hub.wifi.password);
  const isOn = $derived(hotspot.value?.on ?? false);
  let isAsking = $state(false);
  let wayBack = $state<string>();

  async function change(path: string, call: Call): Promise<void> {
    await request(`/network/${path}`, { token, method: 'PUT', ...call });
    await Promise.all([onchange(), hotspot.refresh()]);
  }

  function save(): Promise<void> {
    return attempt(() => draft.save(() => change('wifi', { body: form })));
  }

  async function switchHotspot(): Promise<void> {
    [isAsking, wayBack] = [false, undefined];
    // A browser keeps its pass for one address only.
    if (!isOn && location.hostname !== HOTSPOT) {
      const { code } = await api<Card>('/passes', { token, body: { role: 'organiser' } });
      wayBack = new URL(`https://${HOTSPOT}:${httpsPort(hub.has_https_port)}/join#${code}`).href;
    }
    await change('hotspot', { body: { on: !isOn } satisfies Hotspot, timeout: HOTSPOT_TIMEOUT });
  }
</script>

<form class="panel stack" onsubmit={save}>
  <h2>The hall’s Wi-Fi</h2>
  <p class="quiet">
    The big screen and the poster show a code that joins it, and then one that leads to <b>{hub.origin}</b>
  </p>
  <!-- A hotspot keeps the name that it was started with, so the code must too. -->
  <fieldset class="columns" disabled={isOn}>
    <label>Network name <input bind:value={form.name} required autocapitalize="none" autocomplete="off" /></label>
    <label>
      Password
      <input
        bind:value={form.password}
        placeholder="None"
        autocapitalize="none"
        autocomplete="off"
        spellcheck="false"
      />
    </label>
    {#if isSaved}
      <button type="button" onclick={() => attempt(() => change('wifi', { method: 'DELETE' }))}>Stop showing it</button>
    {:else}
      <button class="gold">Show its code</button>
    {/if}
  </fieldset>
  {#if hub.appliance}
    <p class="row">
      <span class="grow">
        {isOn
          ? 'The hub is this network, now and at each boot.'
          : 'With no router, the hub can be this network itself, for about seven phones.'}
      </span>
      <button type="button" disabled={!isOn && !isSaved} onclick={() => (isAsking = true)}>
        {isOn ? 'End the hotspot' : 'Start a hotspot'}
      </button>
    </p>
    {#if wayBack}<p>Once you are on <b>{form.name}</b>, go on at <a href={wayBack}>{wayBack}</a></p>{/if}
  {/if}
</form>

{#if isAsking}
  <Sheet title={isOn ? 'End the hotspot?' : 'Start a hotspot?'} onclose={() => (isAsking = false)}>
    {#if isOn}
      <p>Every phone on it will lose the hub, which goes back to any Wi-Fi that it knows.</p>
    {:else}
      <p>
        The hub leaves any Wi-Fi that it is on, and takes a new address. Join <b>{form.name}</b>, and come back to this
        page for the link to it.
      </p>
    {/if}
    <button class="gold" onclick={() => attempt(switchHotspot)}>{isOn ? 'End it' : 'Start it'}</button>
  </Sheet>
{/if}

<style>
  span {
    min-width: 14rem;
  }
</style>
