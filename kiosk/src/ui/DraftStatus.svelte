<script lang="ts" generics="T">
  import type { Snippet } from 'svelte';
  import type { Draft } from '../api/draft.svelte';

  interface Props {
    draft: Draft<T>;
    /** Shows what the hub has, when somebody else has changed it. */
    theirs?: Snippet<[T]>;
    /** After Keep mine. */
    onkeep?: () => unknown;
    /** For one box among many: a word on the lower edge of its positioned parent, which takes no room. */
    brief?: boolean;
  }

  const { draft, theirs, onkeep, brief = false }: Props = $props();
  const words = {
    unchanged: '',
    unsaved: 'Not saved. Kept on this device.',
    saving: 'Saving…',
    saved: '✓ Saved',
  };
  let discarded = $state.raw<{ value: T }>();

  function discard(): void {
    discarded = { value: $state.snapshot(draft.value) as T };
    draft.discard();
  }

  function bringBack(): void {
    if (discarded) [draft.value, discarded] = [discarded.value, undefined];
  }

  /** A field that saves when it is left would save before it could be discarded. */
  const keepFocus = (event: Event): void => event.preventDefault();

  function keep(): void {
    draft.keepMine();
    onkeep?.();
  }
</script>

{#if draft.status === 'overtaken'}
  <div class="panel stack" role="alert">
    <b class="fault">Somebody else has changed this.</b>
    {@render theirs?.(draft.source())}
    <div class="columns">
      <button type="button" onclick={discard}>Use theirs</button>
      <button type="button" onclick={keep}>Keep mine</button>
    </div>
  </div>
{:else if brief}
  <p class={['brief quiet', draft.status]} role="status">{draft.status === 'unsaved' ? '' : words[draft.status]}</p>
{:else}
  <!-- Its height never changes, so nothing moves under a finger as the user types. -->
  <p class={['status quiet strip', draft.status]}>
    <span class="one-line grow">{words[draft.status]}</span>
    {#if draft.status === 'unsaved'}<button type="button" onpointerdown={keepFocus} onclick={discard}>
        Discard
      </button>{/if}
    {#if discarded && draft.status === 'unchanged'}<button type="button" onclick={bringBack}>
        Bring mine back
      </button>{/if}
  </p>
{/if}

<style>
  .status {
    gap: 0.4rem;
    height: 1.7rem;
    font-size: 0.85rem;
  }
  .brief:empty {
    padding: 0;
  }
  .brief {
    position: absolute;
    right: 0.6rem;
    bottom: -0.5rem;
    padding-inline: 0.3rem;
    border-radius: 0.5rem;
    font-size: 0.8rem;
    line-height: 1rem;
    background: var(--night);
    pointer-events: none;
  }
  .saved {
    color: var(--leaf);
  }
  .status button {
    flex: none;
    min-height: 100%;
    padding-block: 0;
  }
  .panel {
    border-color: var(--pepper-light);
  }
</style>
