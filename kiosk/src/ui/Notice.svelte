<script lang="ts">
  import { notices } from '../api/notice.svelte';

  /** In a sheet it takes its place in the flow; elsewhere it floats over the top of the screen. */
  const { inline = false }: { inline?: boolean } = $props();
</script>

<div role="alert" class={{ floats: !inline }}>
  {#if notices.current}
    {const { text, remedy } = $derived(notices.current)}
    <!-- Made afresh, so that the same refusal is announced a second time. -->
    {#key notices.current}
      <div class="notice strip" onfocusin={() => notices.hold()}>
        <p class="grow">{text}</p>
        {#if remedy}<button class="gold" onclick={remedy.act}>{remedy.label}</button>{/if}
        <button aria-label="Dismiss" onclick={() => notices.show(undefined)}> ✕ </button>
      </div>
    {/key}
  {/if}
</div>

<style>
  .floats {
    position: fixed;
    z-index: 40;
    inset: 0.4rem 0.4rem auto;
    max-width: 36rem;
    margin: auto;
  }
  :global(body:has(dialog[open])) .floats {
    display: none;
  }
  div:not(.floats) > .notice {
    margin-bottom: var(--gap);
  }
  .notice {
    gap: 0.5rem;
    padding: 0.4rem 0.4rem 0.4rem 0.8rem;
    border: 1px solid #f0665a;
    border-radius: var(--round);
    font-weight: 800;
    background: #6d1410;
    box-shadow: 0 0.3rem 1.2rem #000;
  }
</style>
