<script lang="ts">
  import type { Snippet } from 'svelte';
  import { MediaQuery } from 'svelte/reactivity';
  import type { Cueing } from '../../api/generated';
  import { useLive } from '../../api/live.svelte';
  import BlankButton from '../BlankButton.svelte';
  import MicrophoneButton from '../speech/MicrophoneButton.svelte';
  import Feed from '../Feed.svelte';
  import { keepFocus } from '../focus';
  import RedactButton from '../RedactButton.svelte';
  import Tabs from '../Tabs.svelte';
  import Composer from './Composer.svelte';
  import { Desk } from './desk.svelte';
  import EditSheet from './EditSheet.svelte';
  import Points from './Points.svelte';
  import Postings from './Postings.svelte';
  import Premises from './Premises.svelte';
  import Submissions from './Submissions.svelte';

  interface Props {
    /** The likeliest things to need redacting. */
    texts: string[];
    /** Beside the heading. */
    status: Snippet;
    /** Above the feed. */
    urgent?: Snippet;
    /** How the game stands. */
    children: Snippet;
  }

  const names = ['Points', 'The crowd', 'Premises', 'Posted'] as const;
  const cards: [Exclude<Cueing['kind'], 'words' | 'photo'>, string][] = [
    ['race', 'The race'],
    ['rules', 'Rules'],
    ['premises', 'Their premises'],
    ['prophets', 'Prophets'],
    ['primer', 'What am I watching?'],
  ];

  const { texts, status, urgent, children }: Props = $props();
  const live = useLive();
  const desk = new Desk(live);
  const waiting = $derived(desk.view.offerings.filter(({ approved }) => !approved).length);
  const cued = $derived(live.show?.cue?.card.kind);
  const speakers = $derived(Object.values(live.players).map(({ name }) => name));
  /** In one column, a list below another would be moved by it, so each has a tab. */
  const isNarrow = new MediaQuery('max-width: 759px');
  let chosen = $state<(typeof names)[number]>('Points');

  $effect(keepFocus);
</script>

<main class="page">
  <header class="row">
    <h1 class="grow">Commentary</h1>
    {@render status()}
    <MicrophoneButton />
    <BlankButton />
    <RedactButton {texts} />
  </header>
  <div class="desk">
    <section class="stack">
      <Composer {desk} names={speakers} />
      <h2>Put on the big screen</h2>
      <p class="row small">
        {#each cards as [kind, name] (kind)}
          <button aria-pressed={cued === kind} onclick={() => desk.cue(cued === kind ? undefined : { kind })}>
            {name}
          </button>
        {/each}
        <button disabled={!cued} onclick={() => desk.cue()}>Back to the game</button>
      </p>
      {#if !isNarrow.current}<Postings {desk} />{/if}
    </section>
    <section class="stack">
      <div class={{ small: isNarrow.current }}>
        <Tabs names={isNarrow.current ? names : names.slice(0, -1)} bind:chosen counts={{ 'The crowd': waiting }} />
      </div>
      {#if chosen === 'The crowd'}
        <Submissions {desk} />
      {:else if chosen === 'Premises'}
        <Premises {desk} />
      {:else if chosen === 'Posted' && isNarrow.current}
        <Postings {desk} />
      {:else}
        <Points {desk} />
      {/if}
    </section>
    <section class="stack">
      {@render urgent?.()}
      {@render children()}
      <h2>As it happens</h2>
      <Feed limit={10} />
    </section>
  </div>
  {#if desk.editing.value}
    {#key desk.editing.value.seq}<EditSheet {desk} posting={desk.editing.value} names={speakers} />{/key}
  {/if}
</main>

<style>
  main {
    max-width: 90rem;
  }
  h1 {
    min-width: 11rem;
  }
  .desk {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: 1.2rem;
  }
  .small {
    font-size: 0.9rem;
  }
</style>
