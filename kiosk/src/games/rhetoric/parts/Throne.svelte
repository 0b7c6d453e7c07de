<script lang="ts">
  import { capitalised } from '../../../api/words';
  import { cue, useGame } from '../game';
  import Portrait from './Portrait.svelte';
  import Roll from './Roll.svelte';

  interface Props {
    call?: string | undefined;
    /** On a page with a narrator, it announces nothing itself. */
    isNarrated?: boolean;
  }

  /** The Queen's temper, what the table is waiting for, and the dice. `call` is said in place of the usual cue. */
  const { call, isNarrated = false }: Props = $props();
  const live = useGame();
  const game = $derived(live.state);
</script>

<div class={['throne strip', { angry: game.phase === 'caprice', called: call }]}>
  <span class="portrait"><Portrait temper={game.temper} /></span>
  <p class="grow" aria-live={isNarrated ? undefined : 'polite'} data-landing>
    <b class="clamped">{call ?? cue(game)}</b>
    <span class="quiet clamped">
      {capitalised(game.queen.name)} is {game.temper}{game.caprice?.final ? ', and this decision is final' : ''}.
    </span>
  </p>
  <Roll />
</div>

<style>
  .throne {
    gap: 0.6em;
    padding: 0.3em 0.6em 0.3em 0.35em;
    border: 0.06em solid var(--edge);
    border-radius: 0.5em;
    background: var(--lacquer);
  }
  .called {
    border-color: var(--gold);
    box-shadow: 0 0 0.7em #eec46466;
  }
  .angry {
    border-color: #f0665a;
    background: #4a0f1a;
  }
  .portrait {
    flex: none;
    font-size: var(--portrait, 3.6em);
  }
  p {
    line-height: 1.1;
  }
  b {
    font-size: 1.2em;
  }
  .called b {
    color: var(--gold);
  }
  .quiet {
    font-size: max(0.85em, var(--least-text, 0px));
  }
</style>
