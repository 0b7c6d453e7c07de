<script lang="ts">
  import type { ScribeList, ScribeState } from '../../../api/generated';
  import { attempt } from '../../../api/notice.svelte';
  import { seated } from '../../../api/players';
  import type { Polled } from '../../../api/polled.svelte';
  import { request } from '../../../api/request';
  import Badge from '../../../ui/Badge.svelte';
  import { useGame } from '../game';

  const STATES: Record<ScribeState, [words: string, tone: string]> = {
    called: ['called up', 'quiet'],
    entering: ['entering', 'good'],
    quiet: ['gone quiet', 'fault'],
    offline: ['offline', 'fault'],
  };

  const { list }: { list: Polled<ScribeList> } = $props();
  const live = useGame();
  const { volunteers = [], scribes = [] } = $derived(list.value ?? ({} as Partial<ScribeList>));
  let chosen = $state<number>();
  const next = $derived(volunteers.find(({ fan }) => fan === chosen) ?? volunteers[0]);
  const players = $derived(
    seated(live.state).filter(([id, { fallen }]) => !fallen || scribes.some(({ seat }) => seat === id)),
  );
  let isSaving = $state(false);

  async function set(seat: string, fan: number | null): Promise<void> {
    isSaving = true;
    await attempt(() =>
      request(`/games/${live.id}/scribes`, { method: 'PUT', token: live.pass?.token, body: { seat, fan } }),
    );
    await list.refresh();
    isSaving = false;
  }
</script>

<section class="panel stack" aria-label="Scribes">
  <h2>Scribes: {scribes.length} of {players.length} players have one</h2>
  {#if next}
    <p class="quiet">Choose a volunteer, and give them a player. They can enter that player’s moves, and no others.</p>
    <div class="row" role="group" aria-label="Volunteers">
      {#each volunteers as { fan, name } (fan)}
        <button aria-pressed={fan === next.fan} onclick={() => (chosen = fan)}><bdi>{name}</bdi></button>
      {/each}
    </div>
  {:else}
    <p class="quiet">
      Nobody is waiting for a player. Spectators offer on their own phones, under Join in, then Take part.
    </p>
  {/if}
  <ul>
    {#each next || scribes.length > 0 ? players : [] as [id, player] (id)}
      {const scribe = $derived(scribes.find(({ seat }) => seat === id))}
      <li class="strip">
        <p class="grow">
          <Badge {player} />
          <small class="quiet">
            {#if scribe}<bdi>{scribe.name}</bdi>:
              <b class={STATES[scribe.state][1]}>{STATES[scribe.state][0]}</b>{:else}No scribe{/if}
          </small>
        </p>
        {#if scribe}
          <button aria-label="Relieve the scribe of {player.name}" disabled={isSaving} onclick={() => set(id, null)}>
            Relieve
          </button>
        {:else}
          <button
            class="gold"
            aria-label="Give {player.name}"
            disabled={!next || isSaving}
            onclick={() => next && set(id, next.fan)}
          >
            Give
          </button>
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  li {
    gap: 0.4rem;
    padding: 0.2rem 0;
    border-top: 1px solid var(--raised);
    line-height: 1.15;
  }
  small {
    display: block;
  }
  li button {
    min-width: 5rem;
  }
</style>
