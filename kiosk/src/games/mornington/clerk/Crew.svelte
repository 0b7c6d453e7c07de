<script lang="ts">
  import type { ScribeList } from '../../../api/generated';
  import { attempt } from '../../../api/notice.svelte';
  import type { Polled } from '../../../api/polled.svelte';
  import { useGame } from '../game';
  import Coverage from '../parts/Coverage.svelte';
  import { setUpDrill } from './drill';
  import Scribes from './Scribes.svelte';

  /** Whatever takes work off a clerk, or makes a new one. */
  const { scribes }: { scribes: Polled<ScribeList> } = $props();
  const live = useGame();
</script>

<div class="stack">
  {#if live.state.options.tracking === 'rules'}
    <p class="panel quiet">
      The hub follows only the rules in this game, so there is nothing for a scribe or a camera to enter.
    </p>
  {:else}
    <Scribes list={scribes} />
    <section class="panel stack" aria-label="Cameras">
      <h2>Cameras</h2>
      <Coverage />
      <a class="button" href="/camera/{live.id}">Make this phone a camera</a>
    </section>
  {/if}
  <section class="panel stack" aria-label="Drill">
    <h2>Drill</h2>
    <p class="quiet">Bots play on the big screen, and you enter what you see. This game is not touched.</p>
    <button onclick={() => attempt(() => setUpDrill(live.id))}>Take a drill</button>
  </section>
</div>
