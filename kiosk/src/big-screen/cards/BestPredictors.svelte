<script lang="ts">
  import { useLive } from '../../api/live.svelte';
  import SceneFrame from '../SceneFrame.svelte';
  import Blank from './Blank.svelte';

  const SHOWN = 6;

  const live = useLive();
  const prophets = $derived(live.show?.prophets.slice(0, SHOWN) ?? []);
  const most = $derived(Math.max(1, prophets[0]?.points ?? 0));
</script>

<SceneFrame title="The best prophets" glow="#233a7a">
  {#if prophets.length === 0}
    <Blank text="No prophecy has come true yet. Scan the code to make yours." />
  {:else}
    <ol>
      {#each prophets as { name, points }, index (index)}
        {const place = $derived(prophets.findIndex((rival) => rival.points === points) + 1)}
        <li class="strip" style:--share={points / most}>
          <span class={['place', { gold: place === 1 }]}>{place}</span>
          <bdi class="one-line grow">{name}</bdi>
          <b class="display">{points}</b>
        </li>
      {/each}
    </ol>
  {/if}
</SceneFrame>

<style>
  ol {
    display: grid;
    align-content: center;
    gap: 0.2em;
    padding: 0 1.5em;
    font-size: 1.6em;
    font-weight: 800;
  }
  li {
    position: relative;
    gap: 0.5em;
    padding: 0.15em 0.5em 0.15em 0.2em;
    isolation: isolate;
  }
  li::before {
    content: '';
    position: absolute;
    z-index: -1;
    inset: 0 calc((1 - var(--share)) * 90%) 0 0;
    border-radius: 1em;
    background: linear-gradient(to right, #3556b1, #6b3f9c);
    transform-origin: left;
    animation: grown 1s ease-out;
  }
  .place {
    flex: none;
    width: 1.3em;
    border-radius: 50%;
    text-align: center;
  }
  @keyframes grown {
    from {
      transform: scale(0, 1);
    }
  }
</style>
