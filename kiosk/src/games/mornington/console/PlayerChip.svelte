<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import type { MoveInput } from '../floor/move-input.svelte';
  import { playerOf } from '../game';
  import Peppers from '../parts/Peppers.svelte';
  import { deviceFaults } from './faults';

  /** A player beside the map, with their purse and their devices. */
  const { input, id }: { input: MoveInput; id: string } = $props();
  const { live } = $derived(input);
  const player = $derived(playerOf(live.state, id));
  const button = $derived(live.hall?.buttons[id]);
  const faults = $derived(deviceFaults(live, id).join(', '));
  const devices = $derived(
    [
      button && (button === 'simulated' ? 'bench' : 'button'),
      live.hall?.pads[id] && 'pad',
      live.hall?.phones[id] && 'phone',
    ]
      .filter(Boolean)
      .join(', '),
  );
  /** Whether a tap says whose move it is. Otherwise it opens their purse. */
  const isForTheMap = $derived(live.state.options.tracking === 'holders' || input.question?.is === 'whose');
</script>

<button
  class={{ chosen: input.player === id && isForTheMap }}
  onclick={() => {
    if (isForTheMap) input.choose(id);
    else input.sheets.open({ is: 'purse', player: id });
  }}
>
  <span class="unseen">Enter for</span>
  <Badge {player} />
  <small class="strip">
    <Peppers count={player.peppers} />
    {#if input.followsUnits}<span><Icon name="grapes" />{player.grapes}</span>{/if}
    <span class="one-line grow {faults ? 'fault' : 'quiet'}">
      {player.out ? 'out' : faults || devices || (live.hall ? 'no device' : '')}
    </span>
  </small>
</button>

<style>
  button {
    position: relative;
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    width: 100%;
    padding: 0 0.3rem;
    font-size: 0.85rem;
    text-align: left;
    background: var(--lacquer);
  }
  .chosen {
    border-color: var(--gold);
    background: #5a4220;
  }
  small {
    gap: 0.45em;
    font-size: 0.8rem;
    font-weight: 500;
    line-height: 1.2;
  }
  small > span:not(.grow) {
    flex: none;
  }
</style>
