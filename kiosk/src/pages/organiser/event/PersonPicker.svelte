<script lang="ts">
  import type { PersonView } from '../../../api/generated';

  interface Props {
    /** The likeliest first. */
    people: PersonView[];
    noteOn: (person: PersonView) => string;
    onpick: (person: PersonView) => void;
  }

  const [AT_A_GLANCE, MOST_SHOWN] = [12, 60];

  const { people, noteOn, onpick }: Props = $props();
  let sought = $state('');
  const found = $derived(people.filter(({ name }) => name.toLowerCase().includes(sought.trim().toLowerCase())));
</script>

<ul class="cells">
  {#each found.slice(0, MOST_SHOWN) as person (person.id)}
    <li>
      <button onclick={() => onpick(person)}>
        <bdi class="one-line">{person.name}</bdi>
        <small class="quiet one-line">{noteOn(person)}</small>
      </button>
    </li>
  {:else}
    <li class="quiet">There is nobody else{sought ? ' of that name' : ''}.</li>
  {/each}
</ul>
{#if people.length > AT_A_GLANCE || sought}
  <input type="search" aria-label="Find somebody" placeholder="Find somebody" bind:value={sought} />
{/if}

<style>
  ul {
    --cell: 9.5rem;
    align-content: start;
    gap: 0.3rem;
    height: min(21rem, 45dvh);
    overflow-y: auto;
  }
  button {
    display: grid;
    grid-template-columns: 100%;
    gap: 0;
    width: 100%;
    padding-inline: 0.5rem;
    line-height: 1.25;
    text-align: left;
  }
  small {
    font-weight: 500;
  }
</style>
