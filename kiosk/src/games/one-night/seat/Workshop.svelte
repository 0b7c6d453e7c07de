<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import type { NightColour, NightSide, NightWorkshop } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import { rivalOf } from '../game';
  import Piece from '../parts/Piece.svelte';
  import { callings, colours } from '../pieces';
  import CorePicker from './CorePicker.svelte';
  import type { Plan } from './plan.svelte';

  /** The cores of three major pieces, a drone and a pawn each, and then of three minor ones. */
  const SOUND_CHOICE: NightColour[] = ['red', 'red', 'green', 'black', 'blue', 'yellow', 'red', 'green', 'blue'];

  const { plan }: { plan: Plan } = $props();
  const { built, is_awaited } = $derived(plan.game[plan.side]);
  const rival = $derived(rivalOf(plan.side));
  const sent = $derived(built && [...built.majors.flat(), ...built.minors].join());
  const draft = new Draft('cores', () => (sent?.split(',') as NightColour[] | undefined) ?? SOUND_CHOICE);
  const cores = $derived(draft.value);
  let open = $state(0);
  const sizeOf = (slot: number): 'drone' | 'pawn' => (slot < 6 && slot % 2 === 0 ? 'drone' : 'pawn');

  function surprise(): void {
    draft.value = cores.map(() => colours[Math.floor(Math.random() * colours.length)] ?? 'black');
  }

  function assemble(): void {
    const pieces = { majors: [0, 2, 4].map((slot) => cores.slice(slot, slot + 2)), minors: cores.slice(6) };
    void plan.send({ type: 'assemble', pieces: pieces as NightWorkshop }, { draft });
  }
</script>

{#snippet group(title: string, side: NightSide, pieces: number[][])}
  <section aria-label={title} style:flex={pieces.length}>
    <h3 class="one-line">{title}</h3>
    <div class="pieces">
      {#each pieces as slots (slots[0])}
        <div class="piece stack">
          <span class="shell">
            <Piece look={{ side, size: slots.length > 1 ? 'queen' : 'drone', colour: 'black' }} />
          </span>
          <small class="quiet">{slots.length > 1 ? 'Major' : 'Minor'}</small>
          {#each slots as slot (slot)}
            {const colour = $derived(cores[slot] ?? 'black')}
            <button
              class="piece-button"
              aria-pressed={slot === open}
              aria-label="Core {slot + 1}: {callings[colour].name} {sizeOf(slot)}"
              onclick={() => (open = slot)}
            >
              <Piece look={{ side, size: sizeOf(slot), colour }} isBare />
              {capitalised(sizeOf(slot))}
            </button>
          {/each}
        </div>
      {/each}
    </div>
  </section>
{/snippet}

<div class="workshop stack">
  <h2 class="ruled">Build your pieces</h2>
  <p>
    Each black piece hides the cores below it, until a card transforms it. Tap a core to change it. The hub then
    shuffles the pieces, so you will not know which is which.
  </p>
  <div class="groups">
    {@render group('For you', plan.side, [[0, 1], [2, 3], [6], [7]])}
    {@render group(`For ${plan.game[rival].name}`, rival, [[4, 5], [8]])}
  </div>
  <CorePicker
    size={sizeOf(open)}
    chosen={cores[open] ?? 'black'}
    onpick={(colour) => (draft.value = cores.with(open, colour))}
  />
  <p class="columns">
    <button onclick={surprise}>Surprise me</button>
    <button class="gold" disabled={sent === cores.join()} onclick={assemble}>
      {sent ? 'Change them' : 'Build them'}
    </button>
  </p>
  <p class="quiet" role="status">{is_awaited ? '' : `Waiting for ${plan.game[rival].name}.`}</p>
</div>

<style>
  .workshop {
    width: 100%;
    max-width: 38rem;
    margin: auto;
  }
  h2 {
    font-size: 1.3rem;
  }
  p {
    text-align: center;
  }
  .groups,
  .pieces {
    display: flex;
    gap: 0.3rem;
  }
  section {
    padding: 0.3rem 0.25rem;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    background: var(--lacquer);
    text-align: center;
  }
  .pieces {
    gap: 0.15rem;
  }
  .piece {
    flex: 1;
    gap: 0.2rem;
    --piece: clamp(3.6rem, 9vw, 5.5rem);
  }
  .piece button {
    gap: 0;
    padding: 0 0 0.2rem;
    font-size: 0.75rem;
  }
  button :global(svg) {
    margin-top: -0.7rem;
  }
</style>
