<script lang="ts">
  import { fit } from './fit';

  /** Fills its parent, with its words as large as will fit, up to the parent's size. */
  const { text }: { text: string } = $props();
  // A prop is read afresh whenever its game changes, and fitting is dear.
  const words = $derived(text);
</script>

<span {@attach fit(words)}>{words}</span>

<style>
  span {
    display: grid;
    align-content: safe center;
    width: 100%;
    height: 100%;
    padding-block: 0.06em;
    overflow: hidden;
    line-height: 1.08;
    overflow-wrap: anywhere;
  }
</style>
