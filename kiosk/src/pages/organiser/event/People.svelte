<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import type { Arrival, Newcomer, PersonView, RosterEntry } from '../../../api/generated';
  import { namesIn } from '../../../ui/roster/roster';
  import RosterField from '../../../ui/roster/RosterField.svelte';
  import Prize from '../../weekend/Prize.svelte';
  import type { Event, EventEditor } from './organising.svelte';
  import PersonSheet from './PersonSheet.svelte';

  const AT_A_GLANCE = 12;

  const { editor, event }: { editor: EventEditor; event: Event } = $props();
  const { people } = $derived(event.organising);
  const draft = new Draft('newcomers', () => ({ roster: '', read: [] as RosterEntry[] }));
  const names = $derived(namesIn(draft.value.roster));
  const listed = $derived(people.filter(({ arrival }) => arrival !== 'applied'));
  const here = $derived(people.filter(({ arrival }) => arrival === 'checked-in').length);
  let sought = $state('');
  let opened = $state<number>();
  const found = $derived(
    listed
      .filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase()))
      .sort((a, b) => a.name.localeCompare(b.name)),
  );

  const arrive = ({ id }: PersonView, arrival: Arrival): Promise<boolean> =>
    editor.change({ type: 'edit-person', person: id, arrival });

  function newcomer(line: string): Newcomer {
    const [, name = line, pronouns] = /^(.+?)\s*\(([^()]*\/[^()]*)\)$/.exec(line) ?? [];
    return { pronouns, ...draft.value.read.findLast((entry) => entry.name === line), name };
  }

  const add = (): Promise<boolean> =>
    draft.save(() => editor.change({ type: 'add-people', people: names.map(newcomer) }));
</script>

{#each people.filter(({ arrival }) => arrival === 'applied') as person (person.id)}
  <div class="panel row applicant" role="group" aria-label="{person.name} has signed up">
    <p class="grow"><b><bdi>{person.name}</bdi></b> <bdi class="quiet">{person.pronouns}</bdi> has signed up.</p>
    <button onclick={() => editor.change({ type: 'remove-person', person: person.id })}>Decline</button>
    <button class="gold" onclick={() => arrive(person, 'checked-in')}>Accept</button>
  </div>
{/each}

{#if listed.length > 0}
  <section class="panel stack" aria-label="People">
    <div class="row">
      <h2 class="grow">{here} of {listed.length} checked in</h2>
      {#if here < listed.length}<button onclick={() => editor.change({ type: 'check-in-all' })}>
          Check in everybody
        </button>{/if}
    </div>
    {#if listed.length > AT_A_GLANCE || sought}
      <input type="search" aria-label="Find somebody" placeholder="Find somebody" bind:value={sought} />
    {/if}
    <ul class="cells">
      {#each found as person (person.id)}
        {const isHere = $derived(person.arrival === 'checked-in')}
        <li class="strip">
          <button class="grow name" onclick={() => (opened = person.id)}>
            <bdi class="one-line">{person.name}</bdi>
            <small class="quiet one-line">{person.pronouns}</small>
            <Prize prize={person.prize} />
          </button>
          <button
            class="arrival"
            aria-label="{isHere ? 'Here' : 'Check in'}: {person.name}"
            aria-pressed={isHere}
            onclick={() => arrive(person, isHere ? 'expected' : 'checked-in')}
          >
            {isHere ? 'Here' : 'Check in'}
          </button>
        </li>
      {/each}
    </ul>
  </section>
{/if}

<form class="panel stack" onsubmit={add} aria-label="Add people">
  <RosterField
    ruleset="mornington"
    most={500}
    bind:value={draft.value.roster}
    hint="one to a line, with any pronouns in brackets"
    placeholder="Empress Clementine (she/her)&#10;Baron Russet"
    onread={(entry) => draft.value.read.push(entry)}
  />
  <button class="gold" disabled={names.length === 0}>Add them to the list</button>
  <label class="tick">
    <input
      type="checkbox"
      checked={event.takes_sign_ups}
      onchange={({ currentTarget }) => editor.change({ type: 'configure', takes_sign_ups: currentTarget.checked })}
    />
    People may also sign up from their phones, for you to accept
  </label>
</form>

{#each people.filter(({ id }) => id === opened) as person (person.id)}
  <PersonSheet {editor} {person} onclose={() => (opened = undefined)} />
{/each}

<style>
  .applicant {
    border-color: var(--gold);
  }
  .applicant p,
  h2 {
    flex-basis: 11rem;
  }
  ul {
    --cell: 19rem;
    gap: 0.35rem 0.8rem;
  }
  li {
    gap: 0.3rem;
  }
  .name {
    flex: 1;
    justify-content: start;
    line-height: 1.3;
    background: var(--night);
  }
  small {
    flex-shrink: 3;
    font-weight: 500;
  }
  .arrival {
    width: 5.4rem;
    padding-inline: 0;
  }
</style>
