<script lang="ts">
  import { untrack } from 'svelte';
  import { eventPass, organiserPass, passFor } from '../../api/passes';
  import Banner from '../../ui/Banner.svelte';
  import { gameScreens } from '../screens';
  import { Following } from './following.svelte';
  import { isOpen, whenAndWhere } from './words';

  /** On a game's own screens: what comes next at the event, and the way there. */
  const [, screen = '', id = ''] = location.pathname.toLowerCase().split('/');
  const roles = gameScreens[screen]?.roles ?? [];
  const pass = [eventPass(), organiserPass()].find((pass) => pass && roles.includes(pass.grant.role));
  const following = pass && new Following(pass, screen);
  const here = $derived(following?.event.value?.bookings.find(({ game }) => game === id));
  const isInIt = $derived(following?.own.some(({ game }) => game === id));
  const concerns = ({ place }: { place: string }): boolean => following?.isPlayer === true || place === here?.place;
  const wanted = $derived(following?.open.find((booking) => booking.game !== id && concerns(booking)));
  const next = $derived(following?.own.find((booking) => booking.stage === 'planned' && concerns(booking)));
  let wasInIt = false;

  $effect(() => {
    const [due, isFree] = [wanted, here?.stage === 'done'];
    if (!following?.event.value || following.entering) return;
    if (wasInIt && !isInIt) location.assign(pass?.grant.role === 'organiser' ? '/organiser' : '/me');
    wasInIt = isInIt === true;
    untrack(() => {
      // This game's pass has ended, as when a seat is given back, or has never been fetched.
      if (isInIt && here && isOpen(here) && !passFor(id, roles)) void following.enter(id);
      else if (isFree) void following.lead(due);
    });
  });
</script>

{#if following && here && isInIt}
  {#key `${here.stage} ${wanted?.id}`}
    {#if wanted?.game && (following.isPlayer || here.stage === 'done')}
      {const { game, title, place } = $derived(wanted)}
      <Banner label="Next game">
        <p><b><bdi>{title}</bdi> is on.</b> Go to <bdi>{place}</bdi>.</p>
        <button class="gold" onclick={() => game && following.enter(game)}>Open it</button>
      </Banner>
    {:else if here.stage === 'done'}
      <!-- The top of a player's screen says who won. -->
      <Banner label="Next game" isLow={following.isPlayer}>
        <p>
          {#if next}Next is <b><bdi>{next.title}</bdi></b> <span class="quiet">· {whenAndWhere(next)}</span>
          {:else}Nothing more is planned for {following.isPlayer ? 'you' : 'this room'} yet.{/if}
        </p>
        {#if next && screen === 'console'}
          <button class="gold" aria-label="Next game: {next.title}" onclick={() => following.call(next)}>
            Next game
          </button>
        {:else}
          <a class="button" href={pass?.grant.role === 'organiser' ? '/organiser#event' : '/me'}>The programme</a>
        {/if}
      </Banner>
    {:else if here.stage === 'called' && following.isPlayer}
      <Banner label="Your call"><p><b>You are called.</b> Go to <bdi>{here.place}</bdi>.</p></Banner>
    {/if}
  {/key}
{/if}
