<script lang="ts">
  import { fetchFile, saveFile } from '../../api/files';
  import { attempt } from '../../api/notice.svelte';
  import { anyPassFor } from '../../api/passes';
  import { paperSize } from '../paper';

  const files = [
    ['chronicle.html', 'HTML'],
    ['chronicle.pdf', 'PDF'],
    ['results.csv', 'CSV'],
    ['results.json', 'JSON'],
  ] as const;

  /** Links to all that there is of a game afterwards. */
  const { game, children }: { game: { id: string; private: boolean }; children?: import('svelte').Snippet } = $props();
  const path = (name: string): string =>
    `/games/${game.id}/${name}${name.endsWith('.pdf') ? `?size=${paperSize()}` : ''}`;

  /** A plain link would carry no token, and would save a refusal as if it were the file. */
  async function save(event: Event, name: string): Promise<void> {
    event.preventDefault();
    await attempt(async () => {
      const file = await fetchFile(path(name), { token: anyPassFor(game.id)?.token, timeout: 120_000 });
      saveFile(file, `${game.id}-${name}`);
    });
  }
</script>

{#snippet links(label: string, which: (typeof files)[number][])}
  <span>
    {label}
    {#each which as [name, format] (name)}
      <a href="/api{path(name)}" aria-label="{label} {format}" onclick={(event) => save(event, name)}>{format}</a>
    {/each}
  </span>
{/snippet}

<p class="ways">
  {@render children?.()}
  <a class="button" href="/replay/{game.id}">Replay</a>
  <a
    class="button"
    href="/api{path('chronicle.html')}"
    onclick={(event) => (game.private ? save(event, 'chronicle.html') : undefined)}
  >
    Chronicle
  </a>
</p>
<p class="files quiet">
  {@render links('Keep the chronicle:', files.slice(0, 2))}
  {@render links('Results:', files.slice(2))}
</p>

<style>
  .ways {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--gap);
  }
  .files {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-between;
    margin-block: -0.3rem;
    font-size: 0.85rem;
  }
  .files a {
    display: inline-block;
    padding: 0.6rem 0.2rem;
  }
</style>
