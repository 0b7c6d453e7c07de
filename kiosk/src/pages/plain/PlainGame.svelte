<script lang="ts">
  import { useSender } from '../../api/sender';
  import InvitationCode from '../../big-screen/InvitationCode.svelte';
  import Feed from '../../ui/Feed.svelte';
  import { keepFocus } from '../../ui/focus';
  import Listen from '../../ui/narration/Listen.svelte';
  import TakeBack from '../../ui/TakeBack.svelte';
  import UndoButton from '../../ui/UndoButton.svelte';
  import Value from './Value.svelte';

  /** A game may offer these in its view, as `moves`. */
  interface Move {
    label: string;
    command: { type: string };
  }

  /** These parts of the state are shown in other ways, or not at all. */
  const HIDDEN = ['moves', 'undo', 'comments', 'blanked'];

  /** Every screen of a game that has none of its own. */
  const sender = useSender<Move['command'], { moves?: Move[] }>();
  const { live } = sender;
  const mayMove = sender.isOfficial || live.pass?.grant.role === 'player';
  const isBigScreen = location.pathname.startsWith('/kiosk/');
  const shown = $derived(Object.entries(live.state).filter(([key, value]) => value !== null && !HIDDEN.includes(key)));
  const narration = { highlights: ['victory'], standing: () => live.latestNews?.text ?? 'Nothing has happened yet.' };

  $effect(keepFocus);
</script>

<main class={['page', { isBigScreen }]}>
  <h1 class="ruled">{live.view.title}</h1>
  {#if !isBigScreen}<Listen {narration} />{/if}
  {#if mayMove}
    <div class="columns">
      {#each live.state.moves ?? [] as { label, command }, index (index)}
        <button class="gold" onclick={() => sender.send(command, { words: label })}>{label}</button>
      {/each}
      {#if sender.isOfficial}<UndoButton />{/if}
    </div>
    {#if !sender.isOfficial}<TakeBack />{/if}
  {/if}
  <section class="panel" aria-label="The game"><Value value={Object.fromEntries(shown)} /></section>
  <h2>As it happens</h2>
  <Feed limit={isBigScreen ? 6 : 40} />
  {#if isBigScreen}<aside><InvitationCode /></aside>{/if}
</main>

<style>
  .isBigScreen {
    max-width: none;
    padding: 2em 16em 2em 2.5em;
    font-size: 1.7vw;
  }
  .isBigScreen :is(h1, h2) {
    font-size: 1.3em;
  }
  aside {
    position: fixed;
    inset: auto 1em 1em auto;
  }
</style>
