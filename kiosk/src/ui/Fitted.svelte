<script lang="ts">
  import { fit } from './fit';

  /** Fills its parent, with its words as large as will fit, up to the parent's size. Too many end in an ellipsis. */
  const { text }: { text: string } = $props();
  // A prop is read afresh whenever its game changes, and fitting is slow.
  const words = $derived(text);
  let [box, lines] = $state<(HTMLElement | undefined)[]>([]);

  /** Not through Svelte's state, since the result is measured at once. */
  function clamp(isWhole: boolean): void {
    if (!box || !lines) return;
    lines.style.cssText = '';
    if (isWhole) return;
    const count = Math.max(1, Math.floor(box.clientHeight / parseFloat(getComputedStyle(box).lineHeight)));
    lines.style.cssText = `display: -webkit-box; -webkit-box-orient: vertical; -webkit-line-clamp: ${count}; overflow: hidden; text-overflow: ellipsis`;
  }
</script>

<span class="fitted" bind:this={box} {@attach fit(words, clamp)}><span bind:this={lines}>{words}</span></span>

<style>
  .fitted {
    display: grid;
    align-content: safe center;
    width: 100%;
    height: 100%;
    padding-block: 0.06em;
    overflow: hidden;
    line-height: 1.08;
  }
</style>
