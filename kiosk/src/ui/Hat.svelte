<script lang="ts">
  import Icon from './Icon.svelte';

  /** The Adjudicator's hat, as a page's emblem. */
  const { size }: { size: string } = $props();
</script>

<span style:font-size={size} style:line-height="1"><Icon name="hat" /></span>
