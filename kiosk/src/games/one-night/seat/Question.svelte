<script lang="ts">
  import type { NightMatter } from '../../../api/generated';
  import { cardName, noteText } from '../cards';
  import Card from '../parts/Card.svelte';
  import Unresolved from '../parts/Unresolved.svelte';
  import Hand from './Hand.svelte';
  import Panel from './Panel.svelte';
  import type { Plan } from './plan.svelte';
  import PlayButton from './PlayButton.svelte';
  import { questions } from './prompt';

  type Matter = Exclude<NightMatter, 'losses'>;

  const passes: Record<Matter, string> = {
    redraw: 'Keep my hand',
    cancel: 'Let it stand',
    defend: 'Fight as we are',
    rescue: 'Let them fall',
    capture: 'Let them fall',
    discard: '',
  };

  /** It is put whether or not the player holds an answer, and is never passed for them: that would tell. */
  const { plan, matter }: { plan: Plan; matter: Matter } = $props();
  const { game, offers } = $derived(plan);
</script>

<Panel title={questions[matter]}>
  {#if matter === 'redraw'}
    <p>You go first, but your hand is much the weaker.</p>
    <Hand {plan} />
  {:else if matter === 'discard'}
    <p>Your stash is over its limit.</p>
    {#each game[plan.side].stash.filter(({ id }) => offers.discard.includes(id)) as { id, stashed } (id)}
      <button onclick={() => plan.send({ type: 'discard', slot: id })}>
        <Card card={stashed?.card} isSmall />
        <span class="grow">{stashed?.note ? noteText(game, stashed.note) : 'No note'}</span>
      </button>
    {/each}
  {:else}
    <Unresolved />
    {#if offers.plays.length === 0}
      <p class="quiet">You hold nothing for this, but they cannot tell. Answer when you like.</p>
    {/if}
  {/if}
  {#snippet actions()}
    {#if offers.redraw}
      <button onclick={() => plan.send({ type: 'redraw' })}>Change the {cardName(offers.redraw)}</button>
    {/if}
    {#each offers.plays as play (play.card + play.effect)}<PlayButton {plan} {play} showsCard />{/each}
    {#if offers.pass}<button class="gold" onclick={() => plan.send({ type: 'pass' })}>
        {passes[matter]}
      </button>{/if}
  {/snippet}
</Panel>
