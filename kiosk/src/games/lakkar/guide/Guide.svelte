<script lang="ts">
  import { technology } from './technology';

  let query = $state('');
  const words = $derived(query.toLowerCase().split(/\s+/));
  const shelves = $derived(
    Object.entries(technology)
      .map(([shelf, entries]) => ({
        shelf,
        entries: Object.entries(entries).filter((entry) =>
          words.every((word) => `${shelf} ${entry.join(' ')}`.toLowerCase().includes(word)),
        ),
      }))
      .filter(({ entries }) => entries.length > 0),
  );
</script>

<label>
  <b>Search the Culture’s technology</b> <input type="search" bind:value={query} placeholder="teleport, stun, orbit…" />
</label>
{#each shelves as { shelf, entries } (shelf)}
  <section class="panel stack">
    <h2>{shelf}</h2>
    {#each entries as [name, text] (name)}
      <div>
        <h3>{name}</h3>
        <p class="quiet">{text}</p>
      </div>
    {/each}
  </section>
{:else}
  <p role="status">Nothing here mentions that. The Culture probably has one anyway.</p>
{/each}
<a href="/rules/lakkar" target="_blank">The rules</a>
