<script lang="ts">
  import { announce } from '../announce';
  import type { Narrator, Pace } from './narrator.svelte';

  const paces: [Pace, string, string][] = [
    ['everything', 'Everything', 'Each move, as time allows'],
    ['highlights', 'Highlights', 'Only the turning points'],
    ['summary', 'A summary', 'Once a minute'],
    ['off', 'Nothing', 'Until you ask'],
  ];

  /** Chooses how much a screen reader is told, and answers how things stand. */
  const { narrator }: { narrator: Narrator } = $props();
  let isAsked = $state(false);

  /** Svelte's own `checked` would add its code to the spectators' first view. */
  const tick = (pace: Pace) => (radio: HTMLInputElement) => void (radio.checked = narrator.pace === pace);

  function ask(): void {
    isAsked = true;
    announce(narrator.standing, 'assertive');
  }
</script>

<div class="stack">
  <button aria-keyshortcuts="Alt+S" onclick={ask}>How do things stand?</button>
  {#if isAsked}<p class="standing">{narrator.standing}</p>{/if}
  {#if !narrator.live.isReplay}
    <fieldset>
      <legend class="quiet">Your screen reader is told</legend>
      <div class="paces">
        {#each paces as [pace, title, meaning] (pace)}
          <label class={['tick', { chosen: narrator.pace === pace }]}>
            <input type="radio" name="pace" {@attach tick(pace)} onchange={() => (narrator.pace = pace)} />
            <span><b>{title}</b> <small class="quiet">{meaning}</small></span>
          </label>
        {/each}
      </div>
    </fieldset>
  {/if}
</div>

<style>
  .standing {
    padding-left: 0.7rem;
    border-left: 3px solid var(--gold);
  }
  .paces {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8.5rem, 23%), 1fr));
    gap: 0.4rem;
  }
  label.tick {
    gap: 0.5rem;
    padding: 0.4rem 0.5rem;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    line-height: 1.1;
    background: var(--night);
    cursor: pointer;
  }
  label.chosen {
    border-color: var(--gold);
    background: var(--raised);
  }
  small {
    display: block;
  }
</style>
