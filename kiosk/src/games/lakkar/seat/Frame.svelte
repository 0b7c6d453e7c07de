<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import LacksSecrets from '../../../ui/LacksSecrets.svelte';
  import { shortcut } from '../../../ui/shortcut';
  import { episodeName, MODERATOR, useGame } from '../game';
  import HeldTokens from '../parts/HeldTokens.svelte';
  import Paused from '../parts/Paused.svelte';
  import Who from '../parts/Who.svelte';
  import { useSender } from '../sender';
  import '../style.css';

  const NOW = 'Now';

  interface Props {
    who: string;
    /** The tabs besides Now, which on a wide screen stands beside them. */
    names: string[];
    first?: string | undefined;
    tab: Snippet<[string]>;
    /** Always in sight, beside the pause button. */
    controls?: Snippet;
    children: Snippet;
  }

  /** What surrounds every participant's screen. Its pause button is never covered by a form. */
  const { who, names, first = NOW, tab, controls, children }: Props = $props();
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const isWide = new MediaQuery('min-width: 900px');
  let picked = $state(untrack(() => first));
  const chosen = $derived(isWide.current && picked === NOW ? (names[0] ?? NOW) : picked);
  const isWanted = $derived(game.awaited.includes(who) || !!game.scene?.cast.includes(who));

  function show(name: string): void {
    picked = name;
    scrollTo(0, 0);
  }
</script>

<div class="lakkar frame">
  <header class="strip" inert={game.paused}>
    <div class="grow">
      <h1 class="one-line">{episodeName(game)}</h1>
      <p>
        <Who id={who} />{#if game.phase !== 'cell'}<HeldTokens id={who} />{/if}
      </p>
    </div>
    {@render controls?.()}
    {#if game.phase !== 'over'}
      <button
        class="pause"
        {@attach shortcut('P')}
        onclick={() => sender.send({ type: 'pause' }, { urgent: true, anonymous: true })}
      >
        <svg viewBox="0 0 12 14" aria-hidden="true"><path d="M1 0h3.5v14H1zm6.5 0H11v14H7.5z" /></svg>Pause
      </button>
    {/if}
  </header>
  <main inert={game.paused}>
    <!-- Hidden and not removed, so that a half-made move survives a look at the map. -->
    <div class={['stack', { hidden: !isWide.current && chosen !== NOW }]}>
      <LacksSecrets {game} />{@render children()}
    </div>
    <div class="stack">
      <nav aria-label="Sections">
        {#each isWide.current ? names : [NOW, ...names] as name (name)}
          <button aria-current={name === chosen} onclick={() => show(name)}>
            {name}{#if name === NOW && isWanted}<i role="img" aria-label="you are wanted"></i>{/if}
          </button>
        {/each}
      </nav>
      {#if chosen !== NOW}{@render tab(chosen)}{/if}
    </div>
  </main>
  <Paused>
    {#if sender.isOfficial}
      <p class="quiet">Offer to skip ahead, go back, or cut the scene.</p>
      <p class="row">
        {#if game.scene}<button onclick={() => sender.play(MODERATOR, { type: 'end-scene' })}>
            Cut the scene
          </button>{/if}
        <button class="gold" onclick={() => sender.send({ type: 'resume' }, { saw: { pauses: game.pauses } })}>
          Resume
        </button>
      </p>
    {/if}
  </Paused>
</div>

<style>
  .frame {
    --sheet-inset: 3.7rem 0 0;
    --sheet-shade: #02070ccc;
  }
  header {
    position: sticky;
    z-index: 10;
    top: 0;
    gap: 0.6rem;
    height: 3.7rem;
    padding: 0 0.7rem;
    border-bottom: 1px solid var(--edge);
    background: var(--night);
  }
  h1 {
    font-size: 0.72rem;
    line-height: 1.5;
  }
  header p {
    display: flex;
    align-items: center;
    gap: 0.7em;
  }
  .pause {
    flex: none;
    border-color: var(--mist);
    border-radius: 2rem;
  }
  svg {
    width: 0.7em;
    fill: currentColor;
  }
  main {
    max-width: 76rem;
    margin: auto;
    padding: 0.8rem 0.7rem 5rem;
  }
  .hidden {
    display: none;
  }
  nav {
    position: fixed;
    z-index: 10;
    inset: auto 0 0;
    display: flex;
    border-top: 1px solid var(--edge);
    background: var(--night);
  }
  nav button {
    flex: 1;
    min-height: 3.2rem;
    padding: 0;
    border: 0;
    border-radius: 0;
    color: var(--mist);
    background: none;
  }
  nav [aria-current='true'] {
    color: var(--gold);
    box-shadow: inset 0 3px var(--gold);
  }
  i {
    width: 0.55em;
    height: 0.55em;
    border-radius: 50%;
    background: var(--benny);
  }
  @media (max-width: 360px) {
    header {
      gap: 0.3rem;
      padding-inline: 0.5rem;
    }
    header h1.one-line {
      letter-spacing: 0;
    }
    header p {
      gap: 0.4em;
      font-size: 0.88rem;
    }
    .pause {
      padding-inline: 0.55rem;
    }
  }
  @media (min-width: 900px) {
    main {
      display: grid;
      grid-template-columns: 1fr 1fr;
      align-items: start;
      gap: 1.6rem;
      padding: 1rem;
    }
    nav {
      position: static;
    }
  }
</style>
