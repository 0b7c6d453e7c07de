<script lang="ts">
  import type { Card, Listing, Role } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { roleNames } from '../../api/passes';
  import { Polled } from '../../api/polled.svelte';
  import { request } from '../../api/request';
  import Badge from '../../ui/Badge.svelte';
  import CodeCard from '../../ui/CodeCard.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  /** Without a `game`, the organisers' own codes, or else the officials' for the event. */
  const { token, game, isForTheEvent }: { token: string; game?: Listing; isForTheEvent?: boolean } = $props();
  const cards = new Polled<Card[]>(
    () => (game ? `/passes?game=${game.id}` : isForTheEvent ? '/weekend/passes' : '/passes'),
    () => token,
    1500,
  );
  let shownNumber = $state<number>();
  let isReissuing = $state(false);
  /** What would be done to this device's own code, once that is confirmed. */
  let signOut = $state.raw<() => Promise<void>>();
  const shown = $derived(cards.value?.find(({ number }) => number === shownNumber));
  const moreRoles: Role[] = $derived(game || isForTheEvent ? ['adjudicator', 'clerk', 'commentator'] : ['organiser']);
  const codeless = $derived(game?.seats.filter(({ id }) => cards.value?.every(({ grant }) => grant.seat !== id)) ?? []);

  const seatOf = ({ grant }: Card): number => game?.seats.findIndex(({ id }) => id === grant.seat) ?? -1;
  const nameOf = (card: Card): string => game?.seats[seatOf(card)]?.name ?? roleNames[card.grant.role];

  async function change(path: string, method: string, body?: unknown): Promise<void> {
    await attempt(async () => {
      const response = await request(path, { token, method, body });
      shownNumber = method === 'DELETE' ? undefined : ((await response.json()) as Card).number;
      await cards.refresh();
    });
  }

  function end({ number, own }: Card, isReplaced: boolean): void {
    const act = (): Promise<void> =>
      isReplaced ? change(`/passes/${number}/reissue`, 'POST') : change(`/passes/${number}`, 'DELETE');
    if (own) signOut = act;
    else void act();
  }

  async function reissueAll({ id }: Listing): Promise<void> {
    isReissuing = false;
    await attempt(() => request(`/games/${id}/passes/reissue`, { token, method: 'POST' }));
    await cards.refresh();
  }
</script>

<section class="panel stack">
  <h2>{game ? 'Codes to hand out' : isForTheEvent ? 'Officials’ codes, for the whole event' : 'Organisers’ codes'}</h2>
  <p class="quiet">
    Tap a code to show it for scanning, or have it typed in at the hub's front page. Each works on one device.
  </p>
  <ul>
    {#each cards.value
      ?.filter(({ grant }) => game ?? !grant.seat)
      .toSorted((a, b) => seatOf(a) - seatOf(b)) ?? [] as card (card.number)}
      <li>
        <button onclick={() => (shownNumber = card.number)}>
          {#if seatOf(card) >= 0}<Badge player={{ seat: seatOf(card), name: nameOf(card) }} />{:else}<span>
              {nameOf(card)}
            </span>{/if}
          <span class="code">{card.code}</span>
          <small class={card.taken ? 'good' : 'quiet'}>
            Code {card.number} · {card.own ? 'this device' : card.taken ? 'in use' : 'not used yet'}
          </small>
        </button>
      </li>
    {/each}
  </ul>
  <p class="row">
    {#each moreRoles as role (role)}
      <button onclick={() => change('/passes', 'POST', { role, game: game?.id })}>+ {roleNames[role]}</button>
    {/each}
    {#each codeless as { id, name } (id)}
      <button onclick={() => change('/passes', 'POST', { role: 'player', game: game?.id, seat: id })}>+ {name}</button>
    {/each}
    {#if game}<button onclick={() => (isReissuing = true)}>Reissue them all</button>{/if}
  </p>
</section>

{#if game && isReissuing}
  <Sheet title="New codes for this whole game?" onclose={() => (isReissuing = false)}>
    <p>Every player and official is signed out, and the printed cards end. It is for a hub that has a new address.</p>
    <button class="red" onclick={() => reissueAll(game)}>Sign them out and reissue</button>
  </Sheet>
{/if}

{#if signOut}
  {const act = $derived(signOut)}
  <Confirm
    question="Sign this device out?"
    answer="Sign me out"
    onconfirm={() => act().then(() => true)}
    onclose={() => (signOut = undefined)}
  >
    That is the code that you are using. To get back in, you need the spare key, another organiser or the hub’s
    terminal.
  </Confirm>
{:else if shown && shownNumber !== undefined}
  <!-- A camera is about to point at this screen, so the other codes are covered. -->
  <Sheet --sheet-shade="var(--night)" title={nameOf(shown)} onclose={() => (shownNumber = undefined)}>
    <CodeCard card={shown} picture="/passes/{shownNumber}/qr.png" {token} />
    <p class="columns">
      <button onclick={() => end(shown, true)}>Reissue</button>
      <button class="red" onclick={() => end(shown, false)}>Revoke</button>
    </p>
  </Sheet>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(11.5rem, 45%), 1fr));
    gap: 0.4rem;
  }
  li button {
    flex-direction: column;
    width: 100%;
    height: 100%;
    padding: 0.6rem 0.4rem;
    background: var(--night);
  }
  small {
    font-weight: 500;
  }
</style>
