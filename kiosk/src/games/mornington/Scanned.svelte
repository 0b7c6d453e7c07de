<script lang="ts">
  import { screenFor } from '../../api/passes';
  import { seated } from '../../api/players';
  import Badge from '../../ui/Badge.svelte';
  import Icon from '../../ui/Icon.svelte';
  import MessagePage from '../../ui/MessagePage.svelte';
  import { kinds, pieceName, playerOf, territoryOf, useGame } from './game';
  import FloorMap from './parts/FloorMap.svelte';

  /** Where a territory's label leads. Whoever can move from there goes on to their own screen, with it chosen. */
  const live = useGame();
  const game = $derived(live.state);
  const grant = live.pass?.grant;
  const scanned = live.state.floor.territories[Number(location.pathname.split('/')[3]) - 1]?.id;
  const ownScreen = scanned === undefined ? undefined : screenAt(scanned);
  if (ownScreen) location.replace(ownScreen);

  let chosen = $state(scanned);
  const region = $derived(game.floor.territories.find(({ id }) => id === chosen));

  function screenAt(at: string): string | undefined {
    if (!grant || grant.role === 'commentator' || game.options.tracking === 'rules' || game.proclaimed) return;
    if (grant.role === 'player' && territoryOf(game, at).holder !== grant.seat) return;
    return `/${grant.role === 'player' ? 'play' : 'clerk'}/${live.id}#at=${encodeURIComponent(at)}`;
  }
</script>

{#if !region}
  <MessagePage title="No such territory">
    <p>That label is not from this game’s floor.</p>
    <a class="button gold" href="/watch/{live.id}">Follow the game</a>
  </MessagePage>
{:else if !ownScreen}
  {const { holder, units, plant, terrain } = $derived(territoryOf(game, region.id))}
  {const native = $derived(seated(game).find(([, { home }]) => home === region.id)?.[1])}
  <main class="page">
    <header>
      <p class="quiet">{live.view.title}</p>
      <h1 class="ruled">{region.label}</h1>
      {#if region.name}<p class="display name">{region.name}</p>{/if}
    </header>
    <section class="panel stack" aria-live="polite">
      {#if game.options.tracking === 'rules'}
        <p class="quiet">The hub does not follow the fruit in this game. Look at your feet.</p>
      {:else if holder === null}
        <p class="holder">Nobody holds it.</p>
      {:else}
        <p class="holder">Held by <Badge player={playerOf(game, holder)} /></p>
        {#if game.options.tracking === 'units'}
          <ul class="row army">
            {#each kinds.filter((kind) => units[kind] > 0) as kind (kind)}
              <li><Icon name={kind} /> <b>{units[kind]}</b> {kind}</li>
            {/each}
            {#each units.invented ?? [] as piece, index (index)}
              <li><Icon name="lego" /> {pieceName(game, piece)}</li>
            {/each}
          </ul>
        {/if}
      {/if}
      {#if native}<p><Icon name="home" /> The home of <bdi>{native.name}</bdi></p>{/if}
      {#if plant}<p><Icon name="plant" /> A Lego plant{plant.manager ? `, run by ${plant.manager}` : ''}</p>{/if}
      {#if terrain}<p><Icon name="terrain" /> {terrain.name}{terrain.text ? `: ${terrain.text}` : ''}</p>{/if}
    </section>
    {#if game.options.tracking !== 'rules'}
      <section>
        <h2>The floor</h2>
        <FloorMap {game} memory={live.id} lights={{ [region.id]: 'chosen' }} onpick={(at: string) => (chosen = at)} />
      </section>
    {/if}
    <p class="columns">
      {#if grant}<a class="button gold" href={screenFor(grant)}>Back to my screen</a>{/if}
      <a class={['button', { gold: !grant }]} href="/watch/{live.id}">Follow the game</a>
    </p>
  </main>
{/if}

<style>
  main {
    max-width: 40rem;
  }
  header,
  .panel {
    text-align: center;
  }
  h1 {
    font-size: 3.6rem;
  }
  .name,
  .holder {
    font-size: 1.35rem;
  }
  .panel {
    justify-content: center;
    min-height: 8rem;
  }
  .army {
    justify-content: center;
    gap: 0.3rem 1rem;
    font-size: 1.1rem;
  }
</style>
