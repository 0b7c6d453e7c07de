<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { playerOf, useGame, useSender } from '../game';
  import PlayerStrip from '../parts/PlayerStrip.svelte';
  import PurseEditor, { type Goods } from '../parts/PurseEditor.svelte';
  import { useSheets } from './sheets.svelte';

  const props: { player: string } = $props();
  const player = untrack(() => props.player);
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const giver = $derived(playerOf(live.state, player));
  const draft = new Draft<{ to: string; goods: Goods }>(`trade ${player}`, () => ({
    to: '',
    goods: { grapes: 0, peppers: 0, yields: {} },
  }));
  sheets.keepOpenFor(draft);
  const { to, goods } = $derived(draft.value);
  const isSomething = $derived([goods.grapes, goods.peppers, ...Object.values(goods.yields)].some(Boolean));

  function give(): void {
    const yields = Object.fromEntries(Object.entries(goods.yields).filter(([, count]) => count > 0));
    void sender.enter({ type: 'trade', player, to, ...goods, yields }, { draft });
  }
</script>

<Sheet title={sender.isOfficial ? `${giver.name} gives…` : 'Give something to…'} onclose={sheets.close}>
  <PlayerStrip
    label="To whom"
    chosen={[to]}
    onpick={(id: string) => (draft.value.to = id)}
    offers={(id: string) => id !== player && !playerOf(live.state, id).fallen}
  />
  <PurseEditor bind:goods={draft.value.goods} among={sender.isOfficial ? undefined : giver} />
  <DraftStatus {draft} />
  <button class="gold" disabled={!to || !isSomething} onclick={give}>Hand it over</button>
</Sheet>
