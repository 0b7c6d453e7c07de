<script lang="ts">
  import type { SpareKey } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { api } from '../../api/request';
  import CodeCard from '../../ui/CodeCard.svelte';
  import Sheet from '../../ui/Sheet.svelte';

  interface Props {
    token: string;
    exists: boolean;
    /** Called once the new key has been put away. */
    onmade: () => Promise<void>;
  }

  const { token, exists, onmade }: Props = $props();
  let key = $state.raw<SpareKey>();
  let isMaking = $state(false);

  async function make(): Promise<void> {
    isMaking = true;
    await attempt(async () => (key = await api('/spare-key', { token, method: 'POST' })));
    isMaking = false;
  }

  async function putAway(): Promise<void> {
    await onmade();
    key = undefined;
  }
</script>

<section class="panel row">
  <div class="grow">
    <h2>If this device is lost</h2>
    <p class="quiet">
      {exists
        ? 'Type the spare key on any phone, and then revoke the lost one’s code here. A new key ends the old one.'
        : 'A spare key on paper makes any other phone the organiser’s.'}
    </p>
  </div>
  <button disabled={isMaking || key !== undefined} onclick={make}>
    {exists ? 'Replace the spare key' : 'Make a spare key'}
  </button>
</section>

{#if key}
  <Sheet --sheet-shade="var(--night)" title="The spare key" onclose={putAway}>
    <p>
      <b>Write it down now: it is shown only once.</b> Keep it away from this device. Whoever has it can be the organiser.
    </p>
    <CodeCard card={{ ...key, taken: false }} picture="/hub/qr.png" body={{ code: key.code }} {token} />
    <button class="gold" onclick={putAway}>I have written it down</button>
  </Sheet>
{/if}

<style>
  div {
    min-width: 14rem;
  }
</style>
