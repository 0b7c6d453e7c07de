<script lang="ts" module>
  /** What the latest sheet was opened from. One that takes its place goes back there too. */
  let latestOpener: HTMLElement | SVGElement | undefined;
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { focused, returnFocus } from './focus';
  import Notice from './Notice.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();

  /**
   * Not modal: a veto must never wait for a form to be closed. The screen behind says where sheets stand,
   * with `--sheet-inset`, so that its veto buttons stay in reach, or with `--sheet-position` that they cover nothing.
   */
  function show(dialog: HTMLDialogElement): () => void {
    const opener = (latestOpener = focused() ?? latestOpener);
    dialog.show();
    return () => queueMicrotask(() => returnFocus(opener));
  }
</script>

<svelte:window
  onkeydown={({ key }) => {
    if (key === 'Escape') onclose();
  }}
/>

<div class="shade">
  <dialog {@attach show} aria-label={title}>
    <header class="row">
      <h2 class="grow">{title}</h2>
      <button type="button" aria-label="Close" onclick={onclose}>✕</button>
    </header>
    <Notice inline />
    <div class="stack">{@render children()}</div>
  </dialog>
</div>

<style>
  .shade {
    position: var(--sheet-position, fixed);
    z-index: 20;
    inset: var(--sheet-inset, 0);
    display: flex;
    align-items: end;
    justify-content: center;
    padding: 0.4rem;
    background: var(--sheet-shade, #0b0410c4);
  }
  dialog {
    position: static;
    width: 36rem;
    max-height: 100%;
    margin: 0;
    padding: 0.6rem 0.8rem 0.8rem;
    overflow-y: auto;
    border: 1px solid var(--gold-deep);
    border-radius: 0.8rem;
    color: inherit;
    background: var(--lacquer);
  }
  header {
    margin-bottom: 0.4rem;
  }
  h2 {
    font-size: 1.1rem;
  }
  @media (min-width: 700px) {
    .shade {
      align-items: center;
    }
  }
</style>
