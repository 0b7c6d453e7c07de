<script lang="ts">
  import { untrack } from 'svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import type { Offer } from '../../../ui/keys/action';
  import { legalFor, playerOf, useGame, useSender } from '../game';
  import { HeldProposal } from '../parts/held-proposal.svelte';

  const { id }: { id: string } = $props();
  const [live, sender] = [useGame(), useSender()];
  const player = $derived(playerOf(live.state, id));
  const mayPropose = $derived(legalFor(live.state, id)?.propose);
  const proposal = untrack(() => new HeldProposal(sender, id));
  const release = (): boolean => (proposal.isDown = false);
  let button = $state<HTMLElement>();

  export const offer = (): Offer | undefined =>
    mayPropose ? { subject: [], act: () => proposal.press(), release, button } : undefined;

  function touch(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!mayPropose || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    proposal.press();
  }
</script>

<!-- It stays enabled under the finger, or the lift would never be heard. A screen reader only clicks. -->
<button
  bind:this={button}
  class={{ gold: proposal.isDown }}
  aria-label="Propose: {player.name}"
  disabled={!mayPropose && !proposal.isDown}
  onpointerdown={touch}
  onlostpointercapture={release}
  oncontextmenu={(event) => event.preventDefault()}
  onclick={({ detail }) => detail === 0 && sender.send({ type: 'propose', player: id })}
>
  <Badge {player} bare /><Fitted text={player.name} />
</button>

<style>
  button {
    border-color: var(--gold-deep);
    touch-action: none;
  }
</style>
