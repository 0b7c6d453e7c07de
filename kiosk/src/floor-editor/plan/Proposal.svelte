<script lang="ts">
  import type { Proposal } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import Icon from '../../ui/Icon.svelte';
  import Figures from '../Figures.svelte';
  import { lengths } from '../lengths.svelte';
  import { addFloor, editNewFloor, playOn } from '../saved-floors';
  import Warnings from '../Warnings.svelte';
  import Cameras from './Cameras.svelte';
  import MeasuredFloor from './MeasuredFloor.svelte';
  import Needs from './Needs.svelte';
  import { steps } from './taping';

  /** `saved` is the id of the floor that the plan is for, if the hub has it already. */
  const { plan, saved }: { plan: Proposal; saved: string } = $props();
  const { layout, tape } = $derived(plan);
  const name = $derived(`${layout.territories.filter(({ home }) => home).length} players, ${lengths.size(plan.floor)}`);

  const play = async (): Promise<void> => playOn(saved || (await addFloor({ name, layout })).id);
  const edit = (): void => (saved ? location.assign(`/floors#${saved}`) : editNewFloor({ name, layout }));
</script>

<section class="proposal panel stack" aria-label="The floor">
  <Figures {layout} {tape} />
  <MeasuredFloor {plan} />
  <p class="quiet">
    <Icon name="home" /> is a home, and <Icon name="plant" /> a plant. {plan.notes.join(' ')}
  </p>
  <Warnings texts={plan.warnings.map(({ text }) => text)} />
  <p class="row actions">
    <button class="gold" onclick={() => attempt(play)}>Play on it</button>
    <button onclick={edit}>Edit the floor</button>
    <button onclick={() => print()}>Print the plan</button>
  </p>
</section>

<div class="lists">
  <Needs title="Shopping" needs={plan.shopping} />
  <Needs title="Crew" needs={plan.crew} />
</div>

<section class="panel stack" aria-label="Taping">
  <h2 class="ruled">Taping</h2>
  <p><b>Allow about {tape.minutes} minutes.</b> <span class="quiet">{tape.basis}</span></p>
  <p>Measure everything from the top left corner, in {lengths.unit}.</p>
  <ol>
    {#each steps(plan.floor, tape.runs) as { what, marks } (what)}
      <li style:column-span={marks.length > 20 ? 'all' : undefined}>
        {what}
        <span class="row">
          {#each marks as mark, index (index)}<b>{mark}</b>{/each}
        </span>
      </li>
    {/each}
  </ol>
  <p class="quiet">If the tape ends up elsewhere, edit the floor to match it, or trace a photo.</p>
</section>

<Cameras {plan} />

<style>
  .lists {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
    gap: var(--gap);
  }
  .actions button {
    flex: 1 1 8rem;
    min-height: 3rem;
    font-size: 1.1rem;
  }
  ol {
    padding-left: 1.6rem;
    list-style: decimal;
    columns: 24rem;
    column-gap: 3rem;
  }
  li {
    padding: 0.3rem 0;
    break-inside: avoid;
  }
  li::marker {
    font-weight: 800;
    color: var(--gold);
  }
  li .row {
    gap: 0.25rem;
    margin-top: 0.2rem;
  }
  li b {
    padding: 0.1rem 0.5rem;
    border-radius: 0.25rem;
    color: var(--ink);
    background: #e9d9b4;
  }
  @media (max-width: 559px) {
    .actions .gold {
      flex-basis: 100%;
    }
  }
  @media print {
    .actions {
      display: none;
    }
  }
</style>
