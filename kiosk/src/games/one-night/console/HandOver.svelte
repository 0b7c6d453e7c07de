<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import Welcome from '../../../ui/seating/Welcome.svelte';
  import SeatPicker from '../../../ui/SeatPicker.svelte';
  import { useGame } from '../game';
  import { useOrders } from '../orders';

  const { seated }: { seated: [string, { seat: number; name: string }][] } = $props();
  const live = useGame();
  const orders = useOrders();
  let leaver = $state<string>();
  const draft = new Draft('newcomer', () => '');
  const name = $derived(draft.value.trim());
  let handed = $state<string>();
  const newcomer = $derived(live.state.players[handed ?? '']);

  async function handOver(event: Event): Promise<void> {
    event.preventDefault();
    const saw = { players: { [leaver ?? '']: { name: live.state.players[leaver ?? '']?.name } } };
    if (await orders.send({ type: 'hand-over', player: leaver, name }, { draft, saw }))
      [handed, leaver] = [leaver, undefined];
  }
</script>

<details>
  <summary>Hand over a seat</summary>
  <form class="stack" onsubmit={handOver}>
    <SeatPicker label="Who is leaving" {seated} chosen={[leaver]} onpick={(id: string) => (leaver = id)} />
    <label>The newcomer’s name <input bind:value={draft.value} maxlength="120" autocomplete="off" /></label>
    <p class="quiet">The seat keeps its provinces, hand and stash. The leaver’s phone is shut out at once.</p>
    <button class="gold" disabled={!leaver || !name}>Hand it over</button>
  </form>
</details>
{#if handed && newcomer}
  <Welcome id={handed} player={newcomer} onclose={() => (handed = undefined)}>
    <p class="quiet">This code shows the seat’s secrets. Let only the newcomer scan it.</p>
  </Welcome>
{/if}
