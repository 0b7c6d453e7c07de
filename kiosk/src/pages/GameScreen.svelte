<script lang="ts">
  import { onMount, untrack, type Component } from 'svelte';
  import { Live, provideLive } from '../api/live.svelte';
  import { dropPass, passFor } from '../api/passes';
  import LostHub from '../ui/LostHub.svelte';
  import MessagePage from '../ui/MessagePage.svelte';
  import Notice from '../ui/Notice.svelte';
  import type { ScreenNeeds } from './screens';

  interface Props {
    needs: ScreenNeeds;
    Screen: Component;
    /** When a screen that has no role is refused. */
    onprivate?: ((live: Live) => void) | undefined;
  }

  /** Keeps the game that the address names live, and shows `Screen` once it has come. */
  const { needs, Screen, onprivate }: Props = $props();
  const { roles, station, isOpen } = untrack(() => needs);
  const [, screen, id = ''] = location.pathname.toLowerCase().split('/');
  const pass = passFor(id, roles);
  const lacksPass = roles.length > 0 && !pass && !isOpen;
  const live = provideLive(new Live(id, pass, station));

  onMount(() => (lacksPass ? undefined : live.open()));
  $effect(() => {
    if (live.refusal?.status !== 401) return;
    if (pass) dropPass(pass.token);
    else onprivate?.(live);
  });

  // A public screen that has shown the game with the devices goes on with them. In a frame, its parent decides.
  let follows = location.search.includes('follow');
  const query = follows ? location.search : `?follow${location.search.replace('?', '&')}`;
  $effect(() => {
    const next = live.refusal?.status === 404 && screen !== 'crowd' ? 'now' : live.on;
    if (next === id) follows = true;
    else if (next && follows && roles.length === 0 && window === top) location.replace(`/${screen}/${next}${query}`);
  });
</script>

<svelte:head><title>{live.isLoaded && !live.state.blanked ? live.view.title : 'Adjudicator'}</title></svelte:head>

{#if lacksPass || live.refusal}
  <MessagePage title={live.refusal?.status === 404 ? 'No such game' : 'This screen takes a code'}>
    <p>{live.refusal?.message ?? 'The organiser has one for each player and official.'}</p>
    <p class="row">
      <a class="button gold" href="/join">Enter a code</a> <a class="button" href="/">The front page</a>
    </p>
  </MessagePage>
{:else}
  {#if live.isLoaded}
    {#if live.state.blanked && !pass}
      <MessagePage title="The Adjudicator is deliberating" />
    {:else}
      <Screen />
    {/if}
  {/if}
  <LostHub lost={!live.connected} why={live.trouble} />
  <Notice />
{/if}
