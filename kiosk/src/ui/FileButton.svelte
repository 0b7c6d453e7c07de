<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    accept: string;
    gold?: boolean;
    disabled?: boolean;
    onfile: (file: File) => Promise<void>;
    children: Snippet;
  }

  const { accept, gold = false, disabled = false, onfile, children }: Props = $props();

  /** It is emptied, so that the same file can be chosen again. */
  async function open(input: HTMLInputElement): Promise<void> {
    const file = input.files?.[0];
    if (file) await onfile(file);
    input.value = '';
  }
</script>

<label class={['button', { gold }]}>
  {@render children()}
  <input class="unseen" type="file" {accept} {disabled} onchange={({ currentTarget }) => open(currentTarget)} />
</label>

<style>
  label {
    position: relative;
    display: inline-flex;
  }
  label:has(:focus-visible) {
    outline: 3px solid var(--ivory);
  }
  .unseen {
    width: 1px;
  }
</style>
