<script lang="ts" generics="Scene">
  import { untrack, type Component, type Snippet } from 'svelte';
  import { useLive } from '../api/live.svelte';
  import type { Player } from '../api/players';
  import Badge from '../ui/Badge.svelte';
  import Fitted from '../ui/Fitted.svelte';
  import Icon from '../ui/Icon.svelte';
  import Cheers from './Cheers.svelte';
  import { Direction, type Script } from './direction.svelte';
  import Forecast from './Forecast.svelte';
  import Paged from './Paged.svelte';
  import SoundSwitch from './SoundSwitch.svelte';
  import Voice from './Voice.svelte';

  interface Props {
    /** Best first. */
    rows: { id: string; player: Player; score: string }[];
    /** Beside the title, such as a clock. */
    status: Snippet;
    script: Script<Scene>;
    Scenes: Component<{ direction: Direction<Scene> }>;
    Headline?: Component<{ direction: Direction<Scene> }>;
    /** For a game that tells its stories along the foot of the screen, in place of the commentary. */
    Story?: Component<{ direction: Direction<Scene> }>;
  }

  /** For a video stream. It keeps to the edges, and leaves the middle to the camera. */
  const { rows, status, script, Scenes, Headline, Story }: Props = $props();
  const live = useLive();
  const direction = new Direction({ ...untrack(() => script), allowsLulls: () => false });
</script>

<main>
  <section class="scores" aria-label="Standings">
    <header>
      <h1><Fitted text={live.view.title} /></h1>
      {@render status()}
    </header>
    <ol>
      {#each rows as { id, player, score } (id)}
        <li><Badge {player} /><b>{score}</b></li>
      {/each}
    </ol>
  </section>
  <div class="crowd"><Forecast /></div>
  <div class="cheers"><Cheers /></div>
  <section class="caption" aria-label="Commentary">
    {#if Story}<div class="story"><Story {direction} /></div>{:else}
      <div class="spoken">
        <span class="hat"><Icon name="hat" /></span>
        <div class="voice"><Voice otherwise="The players are taking their places." /></div>
        <p class="one-line">{live.latestNews?.text}</p>
      </div>{/if}
    {#if live.state.pinned}
      {const { seq, text } = $derived(live.state.pinned)}
      <p class="gold" role="note" style:width="{4 + text.length / 2}em">
        {#key seq}<Paged {text} />{/key}
      </p>
    {/if}
  </section>
  <div class="scenes">
    <Scenes {direction} />
    {#if Headline}<div role="alert" style:display="contents"><Headline {direction} /></div>{/if}
  </div>
  <SoundSwitch />
</main>

<style>
  main {
    position: fixed;
    inset: 0;
    display: grid;
    --least-fitted: min(1.6875vw, 3vh);
    grid-template:
      'scores . crowd' auto
      'scores . cheers' 1fr
      'scores . scenes' 12em
      'scores caption caption' auto / 13.5em 1fr 21.8em;
    gap: 0.4em 0.8em;
    padding: 1em 1.2em;
    font-size: var(--least-fitted);
  }
  .scores,
  .spoken {
    border: 0.06em solid var(--gold-deep);
    border-radius: 0.4em;
    background: #1c0d27f2;
  }
  .scores {
    grid-area: scores;
    align-self: start;
    padding: 0.3em 0.6em;
  }
  header {
    margin-bottom: 0.2em;
    border-bottom: 0.06em solid var(--gold-deep);
    text-align: center;
  }
  h1 {
    height: 2.4em;
    font-size: 1em;
  }
  li {
    display: flex;
    justify-content: space-between;
    gap: 0.5em;
    padding: 0.05em 0;
  }
  li b {
    flex: none;
    color: var(--gold);
  }
  .crowd {
    grid-area: crowd;
    margin-left: 3em;
  }
  .cheers {
    grid-area: cheers;
    position: relative;
    margin-left: 3em;
  }
  .scenes {
    /* A card is drawn small here, to leave the picture to the camera. */
    --least-fitted: 0px;
    grid-area: scenes;
    position: relative;
    overflow: hidden;
    border-radius: 0.4em;
  }
  .caption {
    grid-area: caption;
    align-self: end;
  }
  [role='note'] {
    height: 1.5em;
    max-width: 95%;
    margin-left: 0.6em;
    padding: 0.1em 0.7em;
    border-radius: 0 0 0.4em 0.4em;
    font-weight: 800;
    text-align: center;
  }
  .story {
    position: relative;
    height: 7.2em;
  }
  .spoken {
    display: grid;
    grid-template: 3.3em 1.5em / auto 1fr;
    gap: 0 0.7em;
    padding: 0.3em 0.8em;
  }
  .hat {
    grid-row: span 2;
    align-self: center;
    font-size: 3em;
    line-height: 1;
  }
  .voice {
    font-size: 1.4em;
  }
</style>
