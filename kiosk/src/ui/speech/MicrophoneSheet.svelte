<script lang="ts">
  import type { MicrophoneView, ModelState, SoundCard } from '../../api/generated';
  import type { LiveMicrophone } from '../../api/live-microphone.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { useSender } from '../../api/sender';
  import Icon from '../Icon.svelte';
  import Sheet from '../Sheet.svelte';
  import Meter from './Meter.svelte';
  import { NO_MODEL } from './words';

  const { microphone, onclose }: { microphone: LiveMicrophone; onclose: () => void } = $props();
  const sender = useSender();
  const { live } = sender;
  const token = live.pass?.token;
  const model = new Polled<ModelState>('/speech/model', token, 3000);
  const cards = new Polled<SoundCard[]>('/speech/cards', token, 3000);
  const view = new Polled<MicrophoneView>(`/games/${live.id}/microphone`, token, 250);
  const input = $derived(view.value?.input);
  const isHere = $derived(microphone.stream !== undefined);
  const isOn = $derived(isHere || (input !== undefined && input.is !== 'off'));
  const source = $derived.by(() => {
    if (isHere) return 'This device is live';
    if (input?.is === 'card') return 'The hub’s microphone is live';
    return isOn ? 'Another device is live' : 'No microphone is live';
  });
  const captions = $derived(Object.values(live.show?.captions ?? {}));
  live.followShow();
</script>

<Sheet title="The live microphone" {onclose}>
  {#if model.value && model.value.is !== 'ready'}
    <p role="status">{NO_MODEL}</p>
  {:else}
    <div class={['state stack', { isOn }]}>
      <b role="status"><Icon name="microphone" /> {source}</b>
      <Meter level={isHere ? microphone.microphone.level : (view.value?.level ?? undefined)} />
      {#if live.hall?.microphone?.fault}<p class="fault">{live.hall.microphone.fault}</p>{/if}
    </div>
    <div class="columns">
      {#if !isHere}
        <button class={{ gold: !isOn }} onclick={() => microphone.useThisDevice()}>Use this device</button>
      {/if}
      {#each cards.value?.filter(({ id }) => input?.is !== 'card' || input.id !== id) ?? [] as { id, name } (id)}
        <button onclick={() => microphone.use({ is: 'card', id })}>
          <span class="clamped">On the hub: {name}</span>
        </button>
      {/each}
      {#if isOn}<button onclick={() => microphone.use({ is: 'off' })}>Switch it off</button>{/if}
    </div>
    <button
      role="switch"
      class={{ gold: live.state.captioned }}
      aria-checked={live.state.captioned}
      onclick={() => sender.send({ type: 'caption', on: !live.state.captioned }, { urgent: true })}
    >
      Captions for the hall: {live.state.captioned ? 'on' : 'off'}
    </button>
    <p class="heard">
      {#if captions.length > 0}
        {captions.join(' ')}
      {:else}
        <span class="quiet">Hold it near the speaker’s mouth, or use the PA’s feed. No sound is kept.</span>
      {/if}
    </p>
  {/if}
</Sheet>

<style>
  .state {
    padding: 0.7rem;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    background: var(--night);
  }
  .isOn {
    border-color: #ff5546;
    background: #43121c;
  }
  b {
    font-size: 1.2rem;
  }
  .columns {
    align-items: stretch;
  }
  /* The buttons stay where they are as captions come and go. */
  .heard {
    height: 5.2em;
    overflow-y: auto;
  }
</style>
