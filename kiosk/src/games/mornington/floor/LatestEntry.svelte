<script lang="ts">
  import type { Snippet } from 'svelte';
  import TakeBack from '../../../ui/TakeBack.svelte';
  import { inWords } from './intent';
  import type { MoveInput } from './move-input.svelte';

  /** The line under the map: what the finger is drawing, or else this device's latest entry, with its Undo. */
  const { input, stroke = [], children }: { input: MoveInput; stroke?: string[]; children?: Snippet } = $props();
  const { live, sender } = $derived(input);
  const intent = $derived(input.intentOf(stroke));
  const drawing = $derived(
    intent && inWords(live.state, intent, intent.is === 'battle' && input.isDecidedByStroke(intent)),
  );
  const latest = $derived(input.own.latest);
  const sending = $derived(sender.outbox.taps.findLast(({ fate }) => fate === 'sending')?.words);
</script>

<div class="line strip">
  <div class="grow">
    {#if drawing}
      <b class="clamped">{drawing}</b>
    {:else if live.pass?.grant.role === 'player'}
      <TakeBack />
    {:else}
      <div class="strip" role="group" aria-label="Your latest entry">
        <button
          disabled={!latest || sending !== undefined}
          aria-label="Undo yours"
          onclick={() => latest && sender.undo(latest)}
        >
          Undo
        </button>
        <p class="grow quiet clamped">{sending ?? latest?.text ?? 'What you enter shows here.'}</p>
      </div>
    {/if}
  </div>
  {@render children?.()}
</div>

<style>
  .line {
    flex: none;
    height: var(--touch);
  }
  [role='group'] {
    gap: 0.45rem;
  }
  button {
    padding-inline: 0.55rem;
  }
  p,
  b {
    font-size: 0.9rem;
    line-height: 1.15;
  }
  b {
    color: var(--gold);
  }
</style>
