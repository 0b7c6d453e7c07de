<script lang="ts">
  import Cards from '../../../big-screen/Cards.svelte';
  import Primer from '../../../big-screen/cards/Primer.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import { measure } from '../../../big-screen/measure';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import { useGame } from '../game';
  import Card from '../parts/Card.svelte';
  import Orbital from '../parts/Orbital.svelte';
  import Sigil from '../parts/Sigil.svelte';
  import Token from '../parts/Token.svelte';
  import { cuts, type Scene } from './script';

  /** Whatever covers the map. */
  const { direction }: { direction: Direction<Scene> } = $props();
  const live = useGame();
  const answers = $derived(live.state.background.filter(({ answer }) => answer));
  const lessons = [
    {
      heading: 'Agents of utopia',
      text: 'A few of the Culture’s people are hidden in a cruel empire, far from help.',
      picture: orbital,
    },
    {
      heading: 'Everybody wants something',
      text: 'In each scene one asks another for love, respect or pardon. Whoever loses earns a token.',
      picture: drama,
    },
    {
      heading: 'Now and then, a job',
      text: 'They draw cards to match a target, not knowing how close a match they need.',
      picture: card,
    },
    { heading: 'The table decides', text: 'A secret vote gives bennies to those who were most torn.', picture: benny },
  ];
</script>

{#snippet orbital()}<span class="picture"><Orbital /></span>{/snippet}
{#snippet drama()}<span class="picture"><Token kind="drama" /></span>{/snippet}
{#snippet benny()}<span class="picture"><Token kind="benny" /></span>{/snippet}
{#snippet card()}<span class="card"><Card card={{ value: 12, suit: 'spades' }} /></span>{/snippet}

<Cards {direction}>
  {#snippet rules()}
    <SceneFrame title="The Lakkar Empire" glow="#10384a">
      <div class="answers">
        {#each answers as { name, answer } (name)}
          <div>
            <b class="label">{name}</b>
            <p><Fitted text={answer ?? ''} /></p>
          </div>
        {:else}<p>Nothing is known of it yet.</p>{/each}
      </div>
    </SceneFrame>
  {/snippet}
  {#snippet primer()}<Primer {lessons} />{/snippet}
</Cards>

{#each direction.shot ? [direction.shot] : [] as { key, scene: { kind, line } } (key)}
  <div class="flash cover" style:--tint="var(--{cuts[kind].tint})" {@attach measure}>
    <span class="mark">
      {#if line.seat}<Sigil id={line.seat} />{:else if kind === 'bennies'}<Token kind="benny" />{:else}<Orbital />{/if}
    </span>
    <p class="cry">{cuts[kind].cry}</p>
    <p class="account"><Fitted text={line.text} /></p>
  </div>
{/each}

<style>
  .picture {
    font-size: 10em;
  }
  .card {
    font-size: 3.5em;
  }
  .answers {
    display: grid;
    grid-template: repeat(3, minmax(0, 1fr)) / repeat(3, 1fr);
    gap: 0.6em 1em;
    font-size: 1.2em;
  }
  .answers div {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr);
  }
  .flash {
    --hundredth: calc(min(var(--room-width), var(--room-height)) / 100);
    z-index: 2;
    display: grid;
    place-content: center;
    justify-items: center;
    border-radius: 0.6em;
    background: radial-gradient(closest-side, #050d16c7, #050d16) var(--tint);
  }
  .flash::before {
    content: '';
    position: absolute;
    inset: calc(50% - 47 * var(--hundredth));
    border: 0.15em solid var(--tint);
    border-radius: 50%;
    opacity: 0.35;
    animation: spread 1.2s cubic-bezier(0.1, 0.8, 0.2, 1);
  }
  .mark {
    display: flex;
    font-size: calc(20 * var(--hundredth));
  }
  .cry {
    font-size: calc(12 * var(--hundredth));
    font-weight: 800;
    letter-spacing: 0.12em;
    text-transform: uppercase;
    white-space: nowrap;
    color: var(--tint);
    animation: spread 0.5s;
  }
  .account {
    width: calc(70 * var(--hundredth));
    height: calc(22 * var(--hundredth));
    font-size: calc(5.5 * var(--hundredth));
    text-align: center;
    text-wrap: balance;
  }
  @keyframes spread {
    from {
      transform: scale(0.3);
    }
  }
</style>
