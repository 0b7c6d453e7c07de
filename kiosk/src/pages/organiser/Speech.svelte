<script lang="ts">
  import type { CardTest, ModelState, SoundCard } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { Polled } from '../../api/polled.svelte';
  import { api } from '../../api/request';
  import Meter from '../../ui/speech/Meter.svelte';
  import SpeakButton from '../../ui/speech/SpeakButton.svelte';

  const { token }: { token: string } = $props();
  const model = new Polled<ModelState>('/speech/model', () => token, 700);
  const cards = new Polled<SoundCard[]>('/speech/cards', () => token, 5000);
  const megabytes = (bytes: number): number => Math.round(bytes / 1e6);
  let result = $state.raw<Partial<CardTest>>();
  let trying = $state<string>();

  async function fetchModel(): Promise<void> {
    await attempt(() => api('/speech/model', { method: 'POST', token }));
    await model.refresh();
  }

  async function tryCard(id: string): Promise<void> {
    [trying, result] = [id, undefined];
    await attempt(async () => (result = await api('/speech/cards/test', { token, body: { id }, timeout: 30_000 })));
    trying = undefined;
  }
</script>

{#if model.value}
  {const state = $derived(model.value)}
  <section class="panel stack" aria-label="Speech">
    <h2>Speech</h2>
    {#if state.is === 'fetching'}
      <label>
        Getting the speech model: {megabytes(state.done)} of {megabytes(state.bytes)} MB
        <progress value={state.done} max={state.bytes}></progress>
      </label>
    {:else if state.is === 'ready'}
      <p class="quiet">Say a sentence into a microphone, as near as you would in the hall.</p>
      <div class="row">
        <SpeakButton
          label="Try this device"
          path="/speech/transcript"
          {token}
          onheard={(text) => (result = { text })}
        />
        {#each cards.value ?? [] as { id, name } (id)}
          <button class={{ red: trying === id }} disabled={trying !== undefined} onclick={() => tryCard(id)}>
            {trying === id ? 'Listening for five seconds…' : `Try the hub’s: ${name}`}
          </button>
        {/each}
      </div>
      <div class="stack" role="status">
        {#if result?.level !== undefined}<Meter level={result.level} />{/if}
        {#if result}<p class="heard">{result.text ? `Heard: “${result.text}”` : 'No words were heard.'}</p>{/if}
        {#if result?.is_too_far}<p class="fault">The voice is hardly louder than the room. Come closer.</p>{/if}
      </div>
    {:else}
      <p>With a speech model the hub writes rules down as they are spoken, and captions the commentary.</p>
      <p class="quiet">The hub needs the internet once, to get it from Hugging Face. No sound ever leaves the hall.</p>
      {#if state.is === 'failed'}<p class="fault" role="alert">That failed: {state.why}.</p>{/if}
      <div class="row">
        <button class="gold" onclick={fetchModel}>
          {state.is === 'failed' ? 'Try again' : `Get the speech model, ${megabytes(state.bytes)} MB`}
        </button>
      </div>
    {/if}
  </section>
{/if}

<style>
  progress {
    width: 100%;
    height: 1.6rem;
    accent-color: var(--gold);
  }
  .heard {
    font-size: 1.2rem;
    color: var(--gold);
  }
</style>
