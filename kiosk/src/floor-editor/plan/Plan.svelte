<script lang="ts">
  import { Debounced, orFault } from '../../api/debounced.svelte';
  import type { Pattern } from '../../api/generated';
  import { recall, remember } from '../../api/storage';
  import Stepper from '../../ui/Stepper.svelte';
  import FloorChoice, { newSeed, type Choice } from '../FloorChoice.svelte';
  import { lengths } from '../lengths.svelte';
  import PageHeader from '../PageHeader.svelte';
  import { propose } from '../saved-floors';
  import UnitField from '../UnitField.svelte';
  import Proposal from './Proposal.svelte';

  const usual = { players: 10, length: lengths.count(1400, 0), width: lengths.count(1000, 0) };
  const last = recall('plan', { ...usual, unit: lengths.unit, pattern: 'bricks' as Pattern, seed: newSeed() });
  const isFromForm = location.search !== '';
  /** How many the form for a new game has. */
  const named = Number(new URLSearchParams(location.search).get('players'));
  const answers = $state({ ...last, ...(named > 1 && { players: Math.min(16, named) }) });
  // A reload must not undo a change to that.
  history.replaceState(null, '', `${isFromForm ? '?from-form' : ''}${location.hash}` || location.pathname);
  let saved = $state(location.hash.slice(1));
  let choice = $state.raw<Choice>();
  const side = { type: 'number', min: 1, step: 'any', inputmode: 'decimal' } as const;

  function convert(factor: number): void {
    for (const key of ['length', 'width'] as const) answers[key] &&= Number((answers[key] * factor).toFixed(1));
  }
  if (last.unit !== lengths.unit) convert(last.unit === 'feet' ? 0.3048 : 1 / 0.3048);

  function choose(chosen: Choice | undefined): void {
    choice = chosen;
    const homes = chosen && 'layout' in chosen ? chosen.layout.territories.filter(({ home }) => home).length : 0;
    if (homes > 1 && !(named > 1)) answers.players = Math.min(16, homes);
  }

  const plan = new Debounced(() => {
    const { players, length, width } = answers;
    const room = length && width ? { length, width } : undefined;
    return choice && (room || saved) ? orFault(propose, { players, room, unit: lengths.unit, ...choice }) : undefined;
  });

  $effect(() => remember('plan', { ...answers, unit: lengths.unit }));
  $effect(() => history.replaceState(null, '', saved ? `#${saved}` : location.pathname));
</script>

<main class="page">
  <PageHeader
    title="Plan a game"
    links={{ Floors: '/floors', Organiser: isFromForm ? '/organiser#new-game' : '/organiser' }}
  />
  <ol>
    <li class="panel stack">
      <h2>How many play?</h2>
      <div class="players">
        <Stepper
          label="players"
          min={2}
          max={16}
          value={answers.players}
          onchange={(count) => (answers.players = count)}
        />
      </div>
      <p class="quiet">Two to sixteen. Count anybody who may come late.</p>
    </li>
    <li class="panel stack">
      <h2>How big is the room?</h2>
      <div class="room">
        <label>Length <input {...side} bind:value={answers.length} /></label>
        <label>Width <input {...side} bind:value={answers.width} /></label>
        <UnitField onconvert={convert} />
      </div>
      <p class="quiet">Only the clear floor, without the audience.</p>
    </li>
    <li class="panel stack">
      <h2>Which floor?</h2>
      <FloorChoice bind:saved bind:pattern={answers.pattern} bind:seed={answers.seed} onchoose={choose} />
      <p class="quiet">
        {saved
          ? 'Homes are added or left out to suit the players.'
          : 'Bricks are straight runs, and the quicker to tape.'}
      </p>
    </li>
  </ol>
  {#if plan.value?.answer}
    <Proposal plan={plan.value.answer} {saved} />
  {:else}
    <p class={['panel blank', plan.value ? 'fault' : 'quiet']} role="status">
      {plan.value?.fault ?? 'Give the room’s length and width, and a floor is drawn for it.'}
    </p>
  {/if}
</main>

<style>
  main {
    max-width: 70rem;
    gap: var(--gap);
  }
  ol {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(18rem, 100%), 1fr));
    gap: var(--gap);
    margin-top: 0.4rem;
  }
  h2::before {
    content: counter(list-item);
    display: inline-grid;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    margin-right: 0.6em;
    border-radius: 50%;
    font-family: var(--text);
    letter-spacing: 0;
    color: var(--ink);
    background: var(--gilding);
  }
  li {
    justify-content: space-between;
    counter-increment: list-item;
  }
  li p {
    font-size: 0.9rem;
  }
  .players {
    font-size: 1.7rem;
  }
  .players :global(button) {
    width: 3.6rem;
    height: 3.2rem;
  }
  .room {
    display: grid;
    grid-template-columns: 1fr 1fr 1.3fr;
    gap: 0.4rem;
  }
  .blank {
    padding: 4rem 1rem;
    font-size: 1.2rem;
    text-align: center;
  }
  @media print {
    ol {
      display: none;
    }
    :global(:root:has(.proposal)) {
      --night: #fff;
      --lacquer: #fff;
      --raised: #ddd;
      --ivory: #000;
      --mist: #333;
      --gold: #000;
      --pepper-light: #000;
      color-scheme: light;
      font-size: 13px;
    }
  }
</style>
