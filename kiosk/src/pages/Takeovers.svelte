<script lang="ts">
  import type { TakeoverAnswer, TakeoverRequest } from '../api/generated';
  import { showFailure } from '../api/notice.svelte';
  import { roleNames } from '../api/passes';
  import { Polled } from '../api/polled.svelte';
  import { request } from '../api/request';
  import { callAttention } from '../ui/attention';

  /** Devices that ask for a taken code. Each comes folded, so that no tap meant for the game can answer it. */
  const { token }: { token: string } = $props();
  const requests = new Polled<TakeoverRequest[]>('/takeovers', () => token, 2500);
  let answering = $state.raw<TakeoverRequest[]>();
  const waiting = $derived(answering ?? (requests.error ? [] : (requests.value ?? [])));
  const marks = $derived(waiting.map(({ mark }) => mark).join());

  $effect(() => {
    if (marks) callAttention(80);
  });

  async function answer({ number, mark }: TakeoverRequest, allow: boolean): Promise<void> {
    answering = waiting;
    await request(`/takeovers/${number}`, {
      token,
      method: 'PUT',
      body: { mark, allow } satisfies TakeoverAnswer,
    }).catch(showFailure);
    await requests.refresh();
    answering = undefined;
  }
</script>

<div class="stack requests" role="status">
  {#each waiting as asked (`${asked.number} ${asked.mark}`)}
    <details>
      <summary>
        {#if asked.own}Another device asks for your place{:else}A device asks to be <bdi>
            {asked.player ?? roleNames[asked.role]}
          </bdi>{/if}
      </summary>
      <div class="stack">
        {#if asked.title && !asked.own}<p class="quiet"><bdi>{asked.title}</bdi></p>{/if}
        <p>Let it in only if you can see this on its screen:</p>
        <p class="mark">{asked.mark}</p>
        <p class="quiet">{asked.own ? 'This device' : 'The device that has the code'} is then signed out.</p>
        <p class="columns">
          <button disabled={!!answering} onclick={() => answer(asked, false)}>Refuse</button>
          <button class="gold" disabled={!!answering} onclick={() => answer(asked, true)}>Let it in</button>
        </p>
      </div>
    </details>
  {/each}
</div>

<style>
  .requests {
    position: fixed;
    z-index: 35;
    inset: 0.4rem 0.4rem auto;
    max-width: 23rem;
    max-height: 90%;
    margin: auto;
    overflow-y: auto;
  }
  details {
    padding: 0 0.8rem;
    border: 2px solid var(--gold);
    border-radius: var(--round);
    background: var(--raised);
  }
  details > div {
    padding-bottom: 0.8rem;
    text-align: center;
  }
  .mark {
    font-size: 2.6rem;
    font-weight: 800;
    line-height: 1;
    letter-spacing: 0.15em;
    color: var(--gold);
  }
  button:first-child {
    background: var(--night);
  }
</style>
