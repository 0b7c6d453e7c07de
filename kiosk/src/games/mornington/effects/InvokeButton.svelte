<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import { lawOf, playerOf, useSender } from '../game';

  /** Says that a player has met a condition that only people can judge. Tapped again, it takes that back. */
  const { rule, player }: { rule: number; player: string } = $props();
  const sender = useSender();
  const game = $derived(sender.live.state);
  const law = $derived(lawOf(game, rule));
  const isInvoked = $derived(game.effects[rule]?.invoked.includes(player) ?? false);
  const gist = $derived(law?.name ?? law?.text ?? law?.effect_text);
  const verb = $derived(isInvoked ? 'Invoked' : 'Invoke');
</script>

<button
  aria-pressed={isInvoked}
  onclick={() => sender.send({ type: 'invoke', player, rule, withdraw: isInvoked || undefined })}
>
  {#if sender.isOfficial}<Badge player={playerOf(game, player)} bare />{/if}
  {verb} <span class="unseen">rule {rule} for {playerOf(game, player).name}:</span>
  <small class="clamped">{gist}</small>
</button>

<style>
  button {
    position: relative;
    flex: none;
    max-width: 100%;
    padding: 0.15rem 0.5rem;
    border-color: var(--gold-deep);
    text-align: left;
  }
  button :global(.badge) {
    flex: none;
  }
  small {
    flex: 0 1 auto;
    max-width: 13rem;
    font-size: 0.8rem;
    font-weight: 500;
    overflow-wrap: anywhere;
  }
</style>
