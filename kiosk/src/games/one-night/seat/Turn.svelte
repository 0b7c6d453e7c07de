<script lang="ts">
  import type { NightPhase } from '../../../api/generated';
  import { counted } from '../../../api/words';
  import Feed from '../../../ui/Feed.svelte';
  import TakeBack from '../../../ui/TakeBack.svelte';
  import { cue } from '../game';
  import Unresolved from '../parts/Unresolved.svelte';
  import Hand from './Hand.svelte';
  import type { Plan } from './plan.svelte';

  const phases: [NightPhase, string][] = [
    ['recruit', 'Recruit'],
    ['attack', 'Attack'],
    ['move', 'Move'],
    ['build', 'Build, free move'],
  ];

  /** The panel at rest: whose turn it is, what has just happened, and the hand. */
  const { plan }: { plan: Plan } = $props();
  const { game, offers } = $derived(plan);
  const isOpen = $derived<Partial<Record<NightPhase, boolean>>>({
    recruit: !!offers.recruit,
    attack: offers.attacks.length > 0,
    move: offers.moves.length > 0,
    build: offers.free_moves.length > 0 || offers.plays.some(({ effect }) => effect === 'build' || effect === 'seize'),
  });
  const advice = $derived.by(() => {
    if (isOpen.recruit) return `Tap a province marked + to spend ${counted(game.turn?.points ?? 0, 'point')}.`;
    if (isOpen.attack) return `Tap a province marked × to attack${isOpen.move ? ', or one marked ^ to move' : ''}.`;
    if (isOpen.move) return 'Tap a province marked ^ to move there.';
    return offers.free_moves.length > 0
      ? 'Tap a province of yours for the free move.'
      : 'Play a card, or end your turn.';
  });

  function endTurn(): void {
    if (offers.recruit) plan.intent = { kind: 'end' };
    else void plan.send({ type: 'end-turn' });
  }
</script>

{#if offers.end_turn}
  <ol aria-label="Your turn">
    {#each phases as [phase, name] (phase)}<li class={[phase, { open: isOpen[phase] }]}>
        {name}{#if !isOpen[phase]}<span class="unseen">: not on offer</span>{/if}
      </li>{/each}
  </ol>
{/if}
<p class="advice" data-landing>{offers.end_turn ? advice : cue(game)}</p>
<!-- svelte-ignore a11y_no_noninteractive_tabindex -->
<div class="news scrolls grow" role="group" aria-label="What has happened" tabindex="0">
  <Unresolved />
  <Feed limit={20} />
</div>
<Hand {plan} />
{#if offers.end_turn}
  <footer>
    {#if plan.sender.undoable}
      <div class="grow"><TakeBack /></div>
    {:else}
      <span class="quiet grow">{counted(game.turn?.plays_left ?? 0, 'card')} left to play</span>
    {/if}
    <button class={{ gold: !offers.recruit }} onclick={endTurn}>End turn</button>
  </footer>
{/if}

<style>
  ol,
  footer {
    display: flex;
    flex: none;
    align-items: center;
    gap: 0.3rem;
  }
  li {
    flex: 1 1 auto;
    padding: 0.1rem;
    border: 1px dashed var(--edge);
    border-radius: 1em;
    font-size: 0.85rem;
    text-align: center;
    color: #8c99c7;
    --light: #dfe6ff;
  }
  .recruit {
    --light: #ffd977;
  }
  .attack {
    --light: #ff8398;
  }
  .move {
    --light: #6ef0c2;
  }
  .open {
    border: 1px solid var(--light);
    font-weight: 800;
    color: var(--light);
  }
  .advice {
    font-size: 1.05rem;
    font-weight: 800;
    line-height: 1.1;
    text-align: center;
  }
  .news {
    padding: 0 0.4rem;
    border-radius: var(--round);
    font-size: 0.85rem;
    line-height: 1.15;
    background: var(--lacquer);
  }
  footer span {
    font-size: 0.9rem;
    line-height: 1;
  }
</style>
