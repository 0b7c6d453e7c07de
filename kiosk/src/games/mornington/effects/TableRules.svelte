<script lang="ts">
  import { laws, legalFor, useGame } from '../game';
  import InvokeButton from './InvokeButton.svelte';

  /** The rules that need people: those that `player` could invoke, and those that the hub cannot see to apply. */
  const { player }: { player: string | undefined } = $props();
  const live = useGame();
  const game = $derived(live.state);
  // Without a floor, the book of rules is in its place.
  const byHand = $derived(
    laws(game).filter(({ number }) => game.effects[number]?.by_hand && game.options.tracking !== 'rules'),
  );
  const isAnyInvocable = $derived(Object.values(game.legal ?? {}).some(({ invokes }) => invokes.length > 0));
</script>

<!-- Its height does not depend on the player, so the map above it holds still. -->
{#if isAnyInvocable || byHand.length > 0}
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
  <div class="strip" role="group" aria-label="For the table" tabindex="0">
    {#if player !== undefined}
      {#each legalFor(game, player)?.invokes ?? [] as rule (rule)}<InvokeButton {rule} {player} />{/each}
    {/if}
    {#each byHand.reverse() as { number, effect_text } (number)}
      <p><b>By hand</b> {effect_text}</p>
    {:else}
      {#if player === undefined}<p class="quiet">To invoke a rule for a player, tap them or their territory.</p>{/if}
    {/each}
  </div>
{/if}

<style>
  div {
    flex: none;
    gap: 0.4rem;
    height: var(--touch);
    overflow: auto hidden;
  }
  p {
    flex: 1 0 min(17rem, 85%);
    padding-left: 0.5rem;
    border-left: 2px solid var(--gold-deep);
    font-size: 0.85rem;
    line-height: 1;
  }
  b {
    color: var(--gold);
  }
</style>
