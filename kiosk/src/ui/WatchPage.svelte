<script lang="ts">
  import type { Snippet } from 'svelte';
  import { useLive } from '../api/live.svelte';
  import Listen from './narration/Listen.svelte';
  import type { Narration } from './narration/narrator.svelte';
  import Captions from './speech/Captions.svelte';

  interface Props {
    status: string;
    gap: string;
    narration: Narration;
    children: Snippet;
  }

  /** What surrounds a game's page for spectators. `status` goes under the title, and `gap` between the parts. */
  const { status, gap, narration, children }: Props = $props();
  const live = useLive();
</script>

<main class="page" style:gap>
  <header class="centred">
    <h1 class="ruled">{live.view.title}</h1>
    <p class="quiet">{status}</p>
  </header>
  <Listen {narration} />
  <Captions />
  {@render children()}
  <p class="row">
    <a class="grow" href="/rules/{live.view.ruleset}">What am I watching?</a> <a href="/event">All games</a>
  </p>
</main>

<style>
  main {
    padding: 0.8rem 0.6rem 2rem;
  }
  h1 {
    font-size: 1.05rem;
  }
  /* On a wide screen, the two parts of this stand side by side. */
  main :global(.halves) {
    display: grid;
  }
  @media (min-width: 900px) {
    main :global(.halves) {
      grid-template-columns: var(--columns);
    }
  }
</style>
