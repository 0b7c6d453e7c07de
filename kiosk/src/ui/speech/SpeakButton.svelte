<script lang="ts">
  import { untrack } from 'svelte';
  import type { ModelState } from '../../api/generated';
  import { notices } from '../../api/notice.svelte';
  import { Recording } from '../../api/recording.svelte';
  import { api } from '../../api/request';
  import Icon from '../Icon.svelte';
  import Meter from './Meter.svelte';
  import { NO_MODEL } from './words';

  interface Props {
    label: string;
    /** Of the route that writes it down. */
    path: string;
    token: string | undefined;
    onheard: (text: string) => void;
  }

  /** One tap starts to listen and another stops, so that the browser has time to ask for the microphone. */
  const { label, path, token, onheard }: Props = $props();
  const recording = untrack(() => new Recording(path, token, (text) => onheard(text)));
  const { level } = $derived(recording.microphone);

  async function start(): Promise<void> {
    recording.start();
    const model = await api<ModelState>('/speech/model', { token }).catch(() => undefined);
    if (!model || model.is === 'ready') return;
    recording.cancel();
    notices.show({ text: NO_MODEL });
  }
</script>

<button
  type="button"
  class={{ red: recording.state === 'recording' }}
  disabled={recording.state === 'sending'}
  onclick={() => (recording.state === 'idle' ? start() : recording.finish())}
>
  <Icon name="microphone" />
  {#if recording.state === 'idle'}
    {label}
  {:else if recording.state === 'sending'}
    Writing it down…
  {:else if level === undefined}
    Opening the microphone…
  {:else}
    Listening. Tap when done <span aria-hidden="true"><Meter {level} /></span>
  {/if}
</button>

<style>
  span {
    flex: 0 1 4rem;
  }
</style>
