<script lang="ts">
  interface Props {
    text: string;
    /** Null unless it is a quotation. */
    speaker: string | null;
    /** Likely speakers. */
    names: string[];
    label: string;
  }

  /** A comment's fields. Enter submits their form. */
  let { text = $bindable(), speaker = $bindable(), names, label }: Props = $props();
  const list = $props.id();

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing) return;
    event.preventDefault();
    event.currentTarget.form?.requestSubmit();
  }
</script>

{#if speaker !== null}
  <label>Who is speaking <input bind:value={speaker} {list} maxlength="120" /></label>
  <datalist id={list}>
    {#each [...names, 'The Adjudicator', 'A spectator'] as name, index (index)}<option>{name}</option>{/each}
  </datalist>
{/if}
<label>
  <span class="quiet">{label}</span>
  <textarea bind:value={text} rows="3" maxlength="2000" {onkeydown}></textarea>
</label>

<style>
  textarea {
    font-size: 1.2rem;
  }
</style>
