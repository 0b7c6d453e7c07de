<script lang="ts">
  import { useLive } from '../../../api/live.svelte';
  import { api } from '../../../api/request';

  /** Pompous names for a player's rule. They are a luxury, so a failure to fetch them goes unsaid. */
  const { player, onpick }: { player: string | undefined; onpick: (name: string) => void } = $props();
  const live = useLive();
  let names = $state.raw<string[]>([]);

  async function offer(): Promise<void> {
    const query = new URLSearchParams(player ? { player } : {}).toString();
    names = await api<string[]>(`/games/${live.id}/rule-names?${query}`, { token: live.pass?.token }).catch(
      () => names,
    );
  }
</script>

<p class="row">
  <button type="button" onclick={offer}>{names.length > 0 ? 'Grander still' : 'Suggest a name'}</button>
  {#each names as name (name)}
    <button type="button" class="name" onclick={() => onpick(name)}>
      {name}
    </button>
  {/each}
</p>

<style>
  p {
    font-size: 0.9rem;
  }
  .name {
    font-weight: 500;
    font-style: italic;
    color: var(--gold);
  }
</style>
