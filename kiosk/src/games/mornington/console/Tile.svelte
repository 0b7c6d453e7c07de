<script lang="ts">
  import { untrack } from 'svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import { armsOf } from '../../../ui/heraldry';
  import Icon from '../../../ui/Icon.svelte';
  import type { MoveInput } from '../floor/move-input.svelte';
  import { legalFor, playerOf } from '../game';
  import Peppers from '../parts/Peppers.svelte';
  import { HeldProposal } from '../parts/held-proposal.svelte';

  const { input, id }: { input: MoveInput; id: string } = $props();
  const { live, sender } = $derived(input);
  const player = $derived(playerOf(live.state, id));
  const legal = $derived(legalFor(live.state, id));
  const target = $derived(legal?.vetoes[0]);
  const button = $derived(live.hall?.buttons[id]);
  const pad = $derived(live.hall?.pads[id]);
  /** Absent for a seat that has never had a phone. */
  const phones = $derived(live.hall?.phones[id]);
  const faults = $derived(
    [
      button === 'stuck' || button === 'offline' ? `button ${button}` : '',
      pad === 'offline' ? 'pad offline' : '',
      phones === 0 ? 'phone offline' : '',
      phones === undefined && button === undefined && pad === undefined && live.hall ? 'no device' : '',
    ].filter(Boolean),
  );
  const devices = $derived(
    [button && (button === 'simulated' ? 'bench' : 'button'), pad && 'pad', phones && 'phone']
      .filter(Boolean)
      .join(', '),
  );
  /** Whether a tap on the name says whose move it is. Otherwise it opens their purse. */
  const isForTheMap = $derived(live.state.options.tracking === 'holders' || input.question?.is === 'whose');
  const proposal = untrack(() => new HeldProposal(sender, id));

  function touch(event: PointerEvent & { currentTarget: HTMLElement }): void {
    if (!legal?.propose || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    proposal.press();
  }
</script>

<li class={{ out: player.out }} style:--colour={armsOf(player.seat).colour}>
  <button
    class={['who', { chosen: input.player === id && isForTheMap }]}
    onclick={() => {
      if (isForTheMap) input.choose(id);
      else input.sheets.open({ is: 'purse', player: id });
    }}
  >
    <span class="unseen">Enter for</span> <span class="name"><Badge {player} bare /><Fitted text={player.name} /></span>
    <small class="strip">
      <Peppers count={player.peppers} />
      {#if input.followsUnits}<span><Icon name="grapes" />{player.grapes}</span>{/if}
      <span class="one-line grow {faults.length ? 'fault' : 'quiet'}">
        {player.out ? 'out' : faults.join(', ') || devices}
      </span>
    </small>
  </button>
  <!-- It stays enabled under the finger, or the lift would never be heard. A key or a screen reader only clicks. -->
  <button
    class={['propose', { gold: proposal.isDown }]}
    aria-label="Propose: {player.name}"
    disabled={!legal?.propose && !proposal.isDown}
    onpointerdown={touch}
    onlostpointercapture={() => (proposal.isDown = false)}
    oncontextmenu={(event) => event.preventDefault()}
    onclick={({ detail }) => detail === 0 && sender.send({ type: 'propose', player: id })}
  >
    Propose
  </button>
  <button
    class={{ red: target !== undefined }}
    aria-label="Veto: {player.name}"
    disabled={player.out || live.state.status !== 'playing'}
    onclick={() =>
      sender.send(
        target === undefined && player.peppers > 0
          ? { type: 'press', player: id }
          : { type: 'veto', player: id, rule: target },
        { urgent: true, words: target === undefined ? 'Veto' : `Veto rule ${target}` },
      )}
  >
    Veto
  </button>
</li>

<style>
  li {
    display: grid;
    grid-template: auto minmax(2.2rem, 1fr) / 1.25fr 1fr;
    gap: 0.2rem;
    min-height: 0;
    padding: 0.25rem;
    border: 1px solid var(--edge);
    border-top: 3px solid var(--colour);
    border-radius: var(--round);
    background: var(--lacquer);
  }
  .out {
    border-top-color: var(--edge);
    color: var(--mist);
  }
  button {
    min-height: 0;
    padding: 0;
  }
  .who {
    grid-column: span 2;
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    padding: 0 0.25rem;
    border-color: transparent;
    background: none;
    text-align: left;
  }
  .name {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0.3em;
    height: var(--name-height, 2.3rem);
  }
  .name > :global(:last-child) {
    height: var(--name-height, 2.3rem);
  }
  .chosen {
    border-color: var(--gold);
    background: #5a4220;
  }
  small {
    gap: 0.45em;
    font-size: 0.88rem;
    font-weight: 500;
    line-height: 1.25;
  }
  small > span:not(.grow) {
    flex: none;
  }
  .fault {
    font-weight: 800;
  }
  .propose {
    touch-action: none;
  }
</style>
