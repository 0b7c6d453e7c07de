<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import type { Offer } from '../../../ui/keys/action';
  import { legalFor, playerOf, useGame, useSender } from '../game';
  import Peppers from '../parts/Peppers.svelte';
  import { deviceFaults } from './faults';

  const { id }: { id: string } = $props();
  const [live, sender] = [useGame(), useSender()];
  const player = $derived(playerOf(live.state, id));
  const target = $derived(legalFor(live.state, id)?.vetoes[0]);
  const isOn = $derived(!player.out && live.state.status === 'playing');
  const note = $derived(player.out ? 'out' : deviceFaults(live, id).join(', '));
  let button = $state<HTMLElement>();

  export const offer = (): Offer | undefined => (isOn ? { subject: [target], act: veto, button } : undefined);

  function veto(): Promise<boolean> {
    if (target !== undefined)
      return sender.send({ type: 'veto', player: id, rule: target }, { urgent: true, words: `Veto rule ${target}` });
    return sender.send({ type: player.peppers > 0 ? 'press' : 'veto', player: id }, { urgent: true, words: 'Veto' });
  }
</script>

<button
  bind:this={button}
  class={target === undefined ? 'idle' : 'red'}
  aria-label="Veto: {player.name}"
  aria-describedby="peppers-{id} note-{id}"
  disabled={!isOn}
  onclick={veto}
>
  <span class="marks">
    <Badge {player} bare /><span class="peppers" id="peppers-{id}"><Peppers count={player.peppers} /></span>
  </span>
  <Fitted text={player.name} />
  <small id="note-{id}" class="one-line">{note}</small>
</button>

<style>
  .idle {
    border-color: #8c3038;
    background: #34101c;
  }
  .marks {
    display: flex;
    flex: none;
    flex-direction: var(--marks, column);
    align-items: center;
    gap: 0.1em;
  }
  .peppers {
    display: flex;
    padding: 0.1em;
    border-radius: 1em;
    line-height: 1;
    background: #1c0710;
  }
  small {
    position: absolute;
    inset: auto 0.3rem -0.15rem auto;
    max-width: 90%;
    padding: 0 0.3em;
    border-radius: 0.3em;
    font-size: 0.7rem;
    line-height: 1.1;
    color: var(--pepper-light);
    background: var(--night);
  }
  small:empty {
    display: none;
  }
</style>
