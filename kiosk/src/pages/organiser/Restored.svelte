<script lang="ts">
  import type { Card, Listing } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { roleNames } from '../../api/passes';
  import { request } from '../../api/request';

  interface Props {
    token: string;
    /** The codes that came back with the backup. */
    cards: Card[];
    games: Listing[];
    onchange: () => Promise<void>;
  }

  const { token, cards, games, onchange }: Props = $props();
  /** The organisers' own come last, with no game. */
  const groups = $derived(
    [...games, undefined]
      .map((game) => ({ game, own: cards.filter(({ grant }) => grant.game === game?.id) }))
      .filter(({ own }) => own.length > 0),
  );
  let isBusy = $state(false);

  async function change(path: string, method: string): Promise<void> {
    isBusy = true;
    await attempt(() => request(path, { token, method }));
    await onchange();
    isBusy = false;
  }

  async function reissue({ id }: Listing): Promise<void> {
    await change(`/games/${id}/passes/reissue`, 'POST');
    location.hash = id;
  }
</script>

<section class="panel stack" aria-label="Restored from a backup">
  <h2>Restored from a backup</h2>
  <p>
    <b>Had you revoked any of these codes since?</b> They work as they did then, and so may that day’s spare key. If the hub
    has a new address, phones have lost their places: give the game new codes.
  </p>
  <fieldset class="stack" disabled={isBusy}>
    {#each groups as { game, own } (game?.id)}
      <details open={!game?.finished}>
        <summary><bdi>{game?.title ?? 'Organisers'}</bdi></summary>
        <ul class="cells">
          {#each own as { number, grant, taken } (number)}
            {const name = $derived(game?.seats.find(({ id }) => id === grant.seat)?.name ?? roleNames[grant.role])}
            <li class="row">
              <span class="grow">
                <bdi>{name}</bdi>
                <small class="quiet">Code {number} · {taken ? 'in use' : 'not used yet'}</small>
              </span>
              <button aria-label="Revoke code {number}, {name}" onclick={() => change(`/passes/${number}`, 'DELETE')}>
                Revoke
              </button>
            </li>
          {/each}
        </ul>
        {#if game}<button onclick={() => reissue(game)}>New codes for this whole game</button>{/if}
      </details>
    {/each}
    <button class="gold" onclick={() => change('/code-review', 'DELETE')}>Keep the rest</button>
  </fieldset>
</section>

<style>
  section {
    border-color: var(--gold);
  }
  ul {
    --cell: 15rem;
    gap: 0.4rem;
    margin-bottom: 0.4rem;
  }
  li {
    padding: 0.3rem 0.3rem 0.3rem 0.7rem;
    border-radius: var(--round);
    background: var(--night);
  }
  small {
    display: block;
  }
</style>
