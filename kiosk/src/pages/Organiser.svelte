<script lang="ts">
  import type { Check, CodeReview, Created, HubStatus, NewGame as Original, Programme } from '../api/generated';
  import { dropPass, organiserPass } from '../api/passes';
  import { Polled } from '../api/polled.svelte';
  import { api, explain } from '../api/request';
  import Hat from '../ui/Hat.svelte';
  import LostHub from '../ui/LostHub.svelte';
  import Notice from '../ui/Notice.svelte';
  import Join from './Join.svelte';
  import Bin from './organiser/Bin.svelte';
  import Checks from './organiser/Checks.svelte';
  import StageCrew from './organiser/crew/StageCrew.svelte';
  import EventPanel from './organiser/event/EventPanel.svelte';
  import EventSetup from './organiser/event/EventSetup.svelte';
  import { EventEditor } from './organiser/event/organising.svelte';
  import Forget from './organiser/Forget.svelte';
  import GamePanel from './organiser/GamePanel.svelte';
  import NewGame from './organiser/NewGame.svelte';
  import Restored from './organiser/Restored.svelte';
  import Screens from './organiser/Screens.svelte';
  import SpareKey from './organiser/SpareKey.svelte';
  import Stopped from './organiser/Stopped.svelte';
  import ThisHub from './organiser/ThisHub.svelte';
  import { giveTimeZone } from './organiser/time-zone';

  const GAMES_AS_BUTTONS = 12;
  const pass = organiserPass();
  if (pass) giveTimeZone(pass.token);
  const programme = new Polled<Programme>('/games', pass?.token, 3000);
  const checks = new Polled<Check[]>(() => `/checks?now=${new Date().toISOString()}`, pass?.token, 2500);
  const review = new Polled<CodeReview>('/code-review', pass?.token, 30_000);
  let stopped = $state.raw<HubStatus>();
  const isRevoked = $derived(programme.error?.status === 401);
  let chosen = $state(location.hash.slice(1));
  const list = $derived(programme.value?.games ?? []);
  const editor = pass && new EventEditor(pass.token);
  const event = $derived(editor?.polled.value);
  const isOnEvent = $derived(chosen === 'event' || (!chosen && Boolean(event)));
  const game = $derived(chosen ? list.find(({ id }) => id === chosen) : event === null ? list[0] : undefined);
  /** An address such as `#copy-b7kq`. */
  const [, action, subject = ''] = $derived(/^(edit|copy|setup|forget)-(.+)/.exec(chosen) ?? []);

  $effect(() => {
    if (pass && isRevoked) dropPass(pass.token);
  });

  async function show({ id }: Created): Promise<void> {
    await programme.refresh();
    location.hash = id;
    scrollTo(0, 0);
  }
</script>

<svelte:window onhashchange={() => (chosen = location.hash.slice(1))} />

{#snippet spareKey(token: string)}
  <SpareKey {token} exists={review.value?.has_spare_key ?? false} onmade={() => review.refresh()} />
{/snippet}

{#if !pass || isRevoked}
  <Join />
{:else if stopped}
  <Stopped hub={stopped} isGone={programme.isLost} />
{:else}
  <main class="page">
    <header class="row">
      <Hat size="2.4rem" />
      <h1 class="grow">Organiser</h1>
      <p class="row">
        <a class={['button', { gold: game }]} href="#new-game">New game</a>
        <a class="button" href="#event" aria-current={isOnEvent}>Event</a>
        <a class="button" href="#screens" aria-current={chosen === 'screens'}>Screens</a>
        <a class="button" href="#stage-crew" aria-current={chosen === 'stage-crew'}>Stage crew</a>
        <a class="button" href="#checks" aria-current={chosen === 'checks'}>Checks</a>
        <a class="button" href="#this-hub" aria-current={chosen === 'this-hub'}>This hub</a>
      </p>
    </header>
    {#if list.length > 0}
      <nav class="row" aria-label="Games">
        {#each list.slice(0, GAMES_AS_BUTTONS) as { id, title, finished } (id)}
          <a class="button" href="#{id}" aria-current={id === game?.id}>
            <span class="one-line">{title}{finished ? ' (finished)' : ''}</span>
          </a>
        {/each}
        {#if list.length > GAMES_AS_BUTTONS}
          {const earlier = $derived(list.slice(GAMES_AS_BUTTONS))}
          <select
            aria-label="Earlier games"
            value={game && earlier.includes(game) ? game.id : ''}
            onchange={({ currentTarget }) => (location.hash = currentTarget.value)}
          >
            <option value="" disabled>{earlier.length} earlier…</option>
            {#each earlier as { id, title } (id)}<option value={id}>{title}</option>{/each}
          </select>
        {/if}
      </nav>
    {/if}
    {#if chosen !== 'checks'}
      {#each checks.value?.filter(({ verdict }) => verdict === 'fault') ?? [] as { id, name, finding } (id)}
        <a class="panel fault" href="#checks"><b>{name}.</b> {finding} <u>What to do</u></a>
      {/each}
    {/if}
    {#if review.value?.restored.length}
      <Restored token={pass.token} cards={review.value.restored} games={list} onchange={() => review.refresh()} />
    {/if}
    {#if chosen === 'checks'}
      <Checks token={pass.token} {checks} games={list} />
    {:else if chosen === 'screens'}
      <Screens token={pass.token} games={list} />
    {:else if chosen === 'stage-crew'}
      <StageCrew token={pass.token} />
    {:else if chosen === 'this-hub'}
      <ThisHub token={pass.token} onimported={show} onshutdown={(hub) => (stopped = hub)}>
        {@render spareKey(pass.token)}
      </ThisHub>
    {:else if editor && isOnEvent}
      <EventPanel {editor} />
    {:else if editor && action === 'setup'}
      {#if event}<EventSetup {editor} {event} ruleset={subject} />{/if}
    {:else if action === 'forget'}
      {#key subject}<Forget token={pass.token} name={decodeURIComponent(subject)} />{/key}
    {:else if action}
      {#await api<Original>(`/games/${subject}/setup`, { token: pass.token }) then original}
        {#key chosen}
          <NewGame
            token={pass.token}
            original={{ ...original, id: subject, isEdit: action === 'edit' }}
            onmade={show}
          />
        {/key}
      {:catch error}
        <p class="panel fault">{explain(error)}</p>
      {/await}
    {:else if chosen === 'bin'}
      <Bin token={pass.token} onrestored={show} />
    {:else if game}
      {#if review.value?.has_spare_key === false}{@render spareKey(pass.token)}{/if}
      {#key game.id}<GamePanel {game} {pass} onchange={() => programme.refresh()} />{/key}
    {:else if programme.value && event !== undefined}
      <NewGame token={pass.token} onmade={show} />
    {/if}
  </main>
  <LostHub lost={programme.isLost} />
  <Notice />
{/if}

<style>
  main {
    max-width: 70rem;
  }
  h1 {
    min-width: 8rem;
  }
  @media (max-width: 480px) {
    header p {
      flex: 1 0 100%;
      gap: 0.25rem;
    }
    header a {
      flex: 1 1 30%;
      padding-inline: 0.2rem;
    }
  }
  nav a {
    max-width: 18rem;
    line-height: 1.3;
  }
  nav select {
    width: auto;
    max-width: 18rem;
  }
  a.fault {
    border-color: var(--pepper);
    text-decoration: none;
  }
  [aria-current='true'] {
    border-color: var(--gold);
    color: var(--gold);
  }
</style>
