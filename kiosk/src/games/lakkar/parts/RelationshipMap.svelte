<script lang="ts">
  import { armsOf } from '../../../ui/heraldry';
  import { characters, nameOf, useGame } from '../game';
  import HeldTokens from './HeldTokens.svelte';
  import { around, arrow, type Point } from './orbit';
  import Sigil from './Sigil.svelte';

  const MOST_SHOWN = 11;

  interface Props {
    /** Whose wants stand out. Without one, those of the scene's cast do. */
    focus?: string | undefined;
    /** Makes each character a button. */
    onpick?: (id: string) => void;
    showsHands?: boolean;
  }

  /** An arrow for each want, and a dotted line for a shared past. It fills its parent. */
  const { focus, onpick, showsHands = false }: Props = $props();
  const live = useGame();
  const game = $derived(live.state);
  let [width, height] = $state([0, 0]);

  const cast = $derived(focus ? [] : (game.scene?.cast ?? []));
  const petition = $derived(focus ? undefined : game.scene?.petition);
  const ids = $derived.by(() => {
    const others = characters(game).filter((id) => !game.players[id]);
    const players = characters(game).filter((id) => game.players[id]);
    const wanted = others.filter((id) => game.wants.some(({ from }) => from === id));
    return [...new Set([...players, ...others.filter((id) => cast.includes(id)), ...wanted])].slice(0, MOST_SHOWN);
  });
  const size = $derived(Math.min(width, height * 1.1) * (ids.length > 7 ? 0.085 : 0.11));
  const centre = $derived({ x: width / 2, y: height / 2 });
  const radius = $derived({ x: width * 0.355, y: height * (showsHands ? 0.305 : 0.335) });
  const places = $derived(new Map(around(ids.length, centre, radius).map((point, index) => [ids[index], point])));
  const at = (id: string): Point => places.get(id) ?? centre;
  const colour = (id: string): string => (game.players[id] ? armsOf(game.players[id].seat).colour : '#b9c8d6');
  const isLit = (a: string, b: string): boolean =>
    focus ? a === focus : cast.length === 0 || (cast.includes(a) && cast.includes(b));
  const bonds = $derived(
    game.pasts.flatMap(({ between }) => between.flatMap((a, index) => between.slice(index + 1).map((b) => ({ a, b })))),
  );
</script>

{#snippet pointer(from: string, to: string, mood: string)}
  {const { shaft, head } = $derived(arrow(at(from), at(to), size * 0.7))}
  <g class={mood} color={colour(from)}><path class="shaft" d={shaft} /><path d={head} fill="currentColor" /></g>
{/snippet}

{#snippet character(id: string)}
  <span class="sigil" style:color={colour(id)}><Sigil {id} /></span>
  <span class={['caption', { above: at(id).y < centre.y - 1 }]}>
    <b class="one-line">{nameOf(game, id)}</b>
    {#if showsHands && game.players[id] && game.phase !== 'cell'}
      <small><HeldTokens {id} /></small>
    {:else if showsHands}<small class="quiet one-line">{game.players[id]?.title}</small>{/if}
  </span>
{/snippet}

<div
  class="map"
  role="group"
  aria-label="Relationship map"
  bind:clientWidth={width}
  bind:clientHeight={height}
  style:--size="{size}px"
  style:--caption="{width * (ids.length > 7 && showsHands ? 0.24 : 0.28)}px"
>
  <svg aria-hidden="true">
    <ellipse class="halo" cx={centre.x} cy={centre.y} rx={radius.x} ry={radius.y} />
    <ellipse class="ring" cx={centre.x} cy={centre.y} rx={radius.x} ry={radius.y} />
    {#each bonds as { a, b }, index (index)}
      <path class={['bond', { dim: !isLit(a, b) && !isLit(b, a) }]} d="M{at(a).x} {at(a).y}L{at(b).x} {at(b).y}" />
    {/each}
    {#each game.wants.filter(({ from }) => places.has(from)) as { player, from } (`${player} ${from}`)}
      {@render pointer(player, from, isLit(player, from) ? 'lit' : 'dim')}
    {/each}
    {#if petition}{@render pointer(petition.petitioner, petition.granter, 'asking')}{/if}
  </svg>
  {#each ids as id (id)}
    <div
      class={['node', { on: id === focus || cast.includes(id), away: game.players[id]?.away }]}
      style:left="{at(id).x}px"
      style:top="{at(id).y}px"
    >
      {#if onpick}
        <button aria-current={id === focus} onclick={() => onpick(id)}>{@render character(id)}</button>
      {:else}{@render character(id)}{/if}
    </div>
  {/each}
</div>

<style>
  .map {
    position: relative;
    height: 100%;
  }
  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    stroke-linecap: round;
  }
  ellipse {
    fill: none;
    stroke: var(--gold-deep);
  }
  .halo {
    fill: #071522;
    stroke-width: calc(var(--size) * 0.5);
    stroke-opacity: 0.13;
    fill-opacity: 0.6;
  }
  .bond {
    stroke: var(--benny);
    stroke-width: calc(var(--size) * 0.055);
    stroke-dasharray: 0 calc(var(--size) * 0.17);
  }
  .shaft {
    fill: none;
    stroke: currentColor;
    stroke-width: calc(var(--size) * 0.035);
  }
  g,
  .bond {
    transition: opacity 0.5s;
  }
  .dim {
    opacity: 0.17;
  }
  .asking .shaft {
    stroke-width: calc(var(--size) * 0.11);
    stroke-dasharray: 0.6em 0.6em;
    animation: asked 0.9s linear infinite;
  }
  .node {
    position: absolute;
    transform: translate(-50%, -50%);
  }
  button {
    min-width: var(--touch);
    padding: 0;
    border: 0;
    border-radius: 50%;
    background: none;
  }
  .sigil {
    display: block;
    border-radius: 50%;
    font-size: calc(var(--size) / 1.2);
    transition: box-shadow 0.5s;
  }
  .on .sigil {
    box-shadow: 0 0 0.6em 0.1em currentColor;
  }
  .away .sigil {
    opacity: 0.35;
  }
  .caption {
    position: absolute;
    top: 100%;
    left: 50%;
    display: grid;
    justify-items: center;
    width: max-content;
    max-width: var(--caption);
    padding: 0.1em 0.3em;
    border-radius: 0.4em;
    line-height: 1.2;
    background: #050d16b8;
    transform: translate(-50%, 0.1em);
  }
  .caption > * {
    max-width: 100%;
  }
  /* On a phone a name takes two lines, and is split only between words. */
  button b {
    max-height: 2.4em;
    white-space: normal;
    overflow-wrap: normal;
  }
  .above {
    top: auto;
    bottom: 100%;
    transform: translate(-50%, -0.1em);
  }
  @keyframes asked {
    to {
      stroke-dashoffset: -1.2em;
    }
  }
</style>
