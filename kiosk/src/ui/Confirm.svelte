<script lang="ts">
  import type { Snippet } from 'svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    question: string;
    /** The words on the button that does it. */
    answer: string;
    /** Says whether it was done. */
    onconfirm: () => Promise<boolean>;
    onclose: () => void;
    /** What would come of it. */
    children: Snippet;
  }

  const { question, answer, onconfirm, onclose, children }: Props = $props();

  async function confirm(): Promise<void> {
    if (await onconfirm()) onclose();
  }
</script>

<Sheet title={question} {onclose}>
  <p>{@render children()}</p>
  <div class="columns">
    <button type="button" onclick={onclose}>Cancel</button>
    <button type="button" class="red" onclick={confirm}>{answer}</button>
  </div>
</Sheet>
