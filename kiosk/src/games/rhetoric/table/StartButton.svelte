<script lang="ts">
  import { seated } from '../../../api/players';
  import Confirm from '../../../ui/Confirm.svelte';
  import { useGame, useSender } from '../game';

  /** No card can be handed in after the start, so it asks first while anybody may still be writing. */
  const { label }: { label: string } = $props();
  const live = useGame();
  const sender = useSender();
  const { desk } = $derived(live.state);
  const writing = $derived(
    seated(live.state).filter(([id, { penned }]) => desk?.offers[id]?.pen && penned < desk.cards_each),
  );
  let isAsking = $state(false);

  const start = (): Promise<boolean> => sender.send({ type: 'start' });
</script>

<button class="gold" onclick={() => (writing.length > 0 ? (isAsking = true) : start())}>{label}</button>
{#if isAsking}
  <Confirm
    question={writing.length > 0 ? 'Start without all the cards?' : 'All the cards are in'}
    answer="Start now"
    onconfirm={start}
    onclose={() => (isAsking = false)}
  >
    {#each writing as [id, { name, penned }] (id)}
      <b>{name}</b> has handed in {penned || 'none'} of {desk?.cards_each}.<br />
    {/each}
    Cards that are still being written are left out, and the built-in deck makes up the rest.
  </Confirm>
{/if}
