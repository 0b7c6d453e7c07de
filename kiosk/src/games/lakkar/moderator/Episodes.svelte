<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import { useGame } from '../game';
  import { sawEpisode } from '../saw';
  import { useSender } from '../sender';

  /** Opens the next episode. */
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const themes = $derived(game.pitch?.themes ?? []);
  const draft = new Draft('theme', () => ({ theme: '' }));
  const theme = $derived(draft.value.theme);

  function open(): void {
    const type = game.phase === 'cell' ? 'start' : 'open-episode';
    void sender.send({ type, theme }, { saw: sawEpisode(game), draft, words: `Open the episode “${theme}”` });
  }
</script>

<form class="panel stack" onsubmit={open}>
  <h2>Episode {game.episodes.length + 1}</h2>
  <div class="row">
    {#each themes as { name } (name)}
      <button type="button" aria-pressed={theme === name} onclick={() => (draft.value.theme = name)}>{name}</button>
    {/each}
  </div>
  <label>Theme <input bind:value={draft.value.theme} maxlength="120" placeholder="One of those, or your own" /></label>
  {#each themes.filter(({ name }) => name === theme) as { text } (text)}<p><i>{text}</i></p>{/each}
  <button class="gold" disabled={!theme.trim()}>Open the episode</button>
  <DraftStatus {draft} />
</form>
