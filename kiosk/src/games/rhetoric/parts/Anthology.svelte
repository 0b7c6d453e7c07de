<script lang="ts">
  import { fetchFile, saveFile } from '../../../api/files';
  import { notices } from '../../../api/notice.svelte';
  import { explain } from '../../../api/request';
  import { courtierOf, useGame } from '../game';
  import { byFate, epitaph } from './fate';
  import Poem from './Poem.svelte';

  /** Every poem, with that of `first` before the others. A poet in `menders` can have their lines mended. */
  const { first, menders }: { first?: string; menders?: Record<string, (line: number) => void> } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const poets = $derived(byFate(game).sort(([a], [b]) => Number(b === first) - Number(a === first)));

  async function keep(id: string): Promise<void> {
    try {
      const path = `/games/${live.id}/chronicle.html?poem=${encodeURIComponent(id)}`;
      const page = await fetchFile(path, { token: live.pass?.token, timeout: 60_000 });
      saveFile(page, `${game.options.form}-${live.id}-${id}.html`);
    } catch (error) {
      notices.show({ text: `The page could not be made. ${explain(error)}` });
    }
  }
</script>

<div class="anthology cells">
  {#each poets as [id, poet] (id)}
    <article class="parchment stack">
      <header class="centred">
        <h2>{poet.name}</h2>
        {#if poet.fate}<p class="verse quiet">{epitaph(game, poet)}</p>{/if}
      </header>
      <div class="grow"><Poem {id} bare onmend={menders?.[id]} /></div>
      {#if menders?.[id]}<small class="quiet">Tap a line to mend its words.</small>{/if}
      {#if game.status === 'finished'}
        <button class="gold" onclick={() => keep(id)}>
          Keep this {game.options.form}<span class="unseen">, by {courtierOf(game, id).name}</span>
        </button>
      {/if}
    </article>
  {/each}
</div>

<style>
  .anthology {
    --cell: 20rem;
    gap: 0.8rem;
  }
  h2 {
    font-size: 1.15rem;
    letter-spacing: 0;
  }
</style>
