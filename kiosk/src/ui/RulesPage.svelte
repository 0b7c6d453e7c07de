<script lang="ts" module>
  /** A topic as the game has it, then what this project has settled where the game is silent. */
  export interface Topic {
    title: string;
    game: string[];
    ours: string[];
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    name: string;
    topics: Topic[];
    emblems: Snippet;
    /** After the topics, such as tables. */
    appendix?: Snippet;
    /** The credit to the game's author. */
    children: Snippet;
  }

  const { name, topics, emblems, appendix, children }: Props = $props();
</script>

<svelte:head><title>How {name} is played</title></svelte:head>

<main class="page">
  <h1 class="ruled">{name}</h1>
  <div class="emblems">{@render emblems()}</div>
  {#each topics as { title, game, ours } (title)}
    <section class="stack">
      <h2>{title}</h2>
      {#each game as paragraph (paragraph)}<p>{paragraph}</p>{/each}
      {#each ours as paragraph (paragraph)}<p class="ours"><b>This project’s ruling.</b> {paragraph}</p>{/each}
    </section>
  {/each}
  {@render appendix?.()}
  <footer class="quiet">
    {@render children()} It is retold here in our own words. The rulings are this project’s, not the author’s. The typefaces
    are Cinzel, Alegreya and Alegreya Sans (<a href="/font-licence.txt">licence</a>).
  </footer>
</main>

<style>
  main {
    max-width: 42rem;
    gap: 1.4rem;
    font-size: 1.08rem;
  }
  h2 {
    font-size: 1.2rem;
  }
  .emblems {
    display: flex;
    justify-content: center;
    gap: 0.4em;
    font-size: 2rem;
  }
  .ours {
    padding: 0.5rem 0.8rem;
    border-left: 3px solid var(--gold-deep);
    color: var(--mist);
    background: var(--lacquer);
  }
  footer {
    font-size: 0.9rem;
  }
</style>
