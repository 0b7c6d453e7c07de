<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../api/draft.svelte';
  import type { Gift } from '../../api/generated';
  import DraftStatus from '../../ui/DraftStatus.svelte';
  import type { Fan } from './fan.svelte';
  import Sent from './Sent.svelte';

  interface Props {
    fan: Fan;
    kind: Exclude<Gift['kind'], 'photo'>;
    label: string;
    most: number;
    action: string;
  }

  const { fan, kind, label, most, action }: Props = $props();
  const draft = new Draft(
    untrack(() => kind),
    () => ({ character: '', text: '' }),
  );

  async function send(): Promise<void> {
    const { character, text } = draft.value;
    const gift = kind === 'premise' ? { kind, character, text } : { kind, text };
    await draft.save(() => fan.tap({ type: 'offer', gift }));
  }
</script>

<form class="stack" onsubmit={send}>
  {#if kind === 'premise'}<label>
      A character <input bind:value={draft.value.character} maxlength="120" required />
    </label>{/if}
  <div>
    <label class="grow">{label} <input bind:value={draft.value.text} maxlength={most} required /></label>
    <button>{action}</button>
  </div>
  <DraftStatus {draft} />
  <Sent {fan} {kind} />
</form>

<style>
  div {
    display: flex;
    align-items: end;
    gap: 0.4rem;
  }
  button {
    flex: none;
  }
</style>
