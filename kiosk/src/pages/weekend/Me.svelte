<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../../api/notice.svelte';
  import { eventPass, roleNames } from '../../api/passes';
  import { request } from '../../api/request';
  import LostHub from '../../ui/LostHub.svelte';
  import Notice from '../../ui/Notice.svelte';
  import Join from '../Join.svelte';
  import { Following } from './following.svelte';
  import Prize from './Prize.svelte';
  import PublicProgramme from './PublicProgramme.svelte';
  import { whenAndWhere } from './words';

  /** Where a code for the event leads. */
  const pass = eventPass();
  const following = pass && new Following(pass);
  const event = $derived(following?.event.value);
  const me = $derived(event?.me);
  const toCome = $derived(
    following?.own.filter(({ stage, is_next: isNext }) => stage === 'planned' && (me || isNext)) ?? [],
  );

  $effect(() => {
    const open = following?.open ?? [];
    // With two rooms in play, an official says which is theirs.
    if (me || open.length === 1) untrack(() => void following?.lead(open[0]));
  });

  const checkIn = (here: boolean): Promise<void> =>
    attempt(async () => {
      await request('/weekend/me', { method: 'PUT', token: pass?.token, body: { here } });
      await following?.event.refresh();
    });
</script>

<svelte:head><title>{event?.title ?? 'Adjudicator'}</title></svelte:head>

{#if !pass || !following || following.event.error?.status === 401}
  <Join />
{:else}
  {#if event}
    <main class="page">
      <header class="centred">
        <p class="quiet"><bdi>{event.title}</bdi></p>
        <h1><bdi>{me?.name ?? roleNames[pass.grant.role]}</bdi></h1>
        {#if me?.pronouns}<p class="quiet"><bdi>{me.pronouns}</bdi></p>{/if}
      </header>
      <section class="stack" aria-label="Your games" aria-live="polite">
        {#if me?.arrival === 'applied'}
          <p class="panel centred"><b>You are on the list.</b> This page changes when the organiser accepts you.</p>
        {:else if me?.arrival === 'expected'}
          <button class="gold large" onclick={() => checkIn(true)}>I’m here: check me in</button>
        {/if}
        {#each following.open as { id, game, title, place, stage } (id)}
          <div class="panel stack centred called">
            <p>{stage === 'called' ? 'You are called to' : 'Playing now'}</p>
            <h2><bdi>{title}</bdi></h2>
            <p><b><bdi>{place}</bdi></b></p>
            <button class="gold large" aria-label="Open it: {title}" onclick={() => game && following.enter(game)}>
              Open it
            </button>
          </div>
        {/each}
        {#each toCome as booking, index (booking.id)}
          <div class="panel stack centred">
            <p class="quiet">{booking.is_next ? 'Next in its room' : index === 0 ? 'Your next game' : 'Later'}</p>
            <h2><bdi>{booking.title}</bdi></h2>
            <p><b>{whenAndWhere(booking)}</b></p>
            {#if pass.grant.role === 'adjudicator' && following.open.every(({ place }) => place !== booking.place)}
              <button
                class="gold large"
                aria-label="Next game: {booking.title}"
                onclick={() => following.call(booking)}
              >
                Next game
              </button>
            {/if}
          </div>
        {:else}
          {#if following.open.length === 0 && me?.arrival !== 'applied'}
            <p class="panel centred">Nothing more is planned for you yet. Keep this page open, and it will call you.</p>
          {/if}
        {/each}
        {#if me && Object.keys(me.prize).length > 0}
          <p class="panel centred">Your next purse gets your prize: <Prize prize={me.prize} /></p>
        {/if}
      </section>
      <PublicProgramme {event} />
      {#if me?.arrival === 'checked-in'}<button onclick={() => checkIn(false)}>I’m leaving: check me out</button>{/if}
    </main>
  {/if}
  <LostHub lost={following.event.isLost} />
  <Notice />
{/if}

<style>
  h1,
  h2 {
    font-size: 1.7rem;
    letter-spacing: 0;
  }
  .panel {
    gap: 0.3rem;
    font-size: 1.1rem;
  }
  .called {
    border: 2px solid var(--gold);
  }
  .large {
    min-height: 3.2rem;
    font-size: 1.2rem;
  }
</style>
