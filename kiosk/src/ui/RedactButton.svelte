<script lang="ts">
  import RedactSheet from './RedactSheet.svelte';
  import SheetButton from './SheetButton.svelte';

  const { texts }: { texts: string[] } = $props();
</script>

<SheetButton label="Redact">{#snippet sheet(onclose)}<RedactSheet {texts} {onclose} />{/snippet}</SheetButton>
