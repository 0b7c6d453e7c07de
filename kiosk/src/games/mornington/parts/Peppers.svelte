<script lang="ts">
  import { counted } from '../../../api/words';
  import Icon from '../../../ui/Icon.svelte';

  const { count }: { count: number } = $props();
</script>

<span role="img" aria-label={counted(count, 'pepper')} class={['inline-strip', { spent: count === 0 }]}>
  <Icon name="peppers" />{#if count > 1}<b>{count}</b>{/if}
</span>

<style>
  span {
    flex: none;
  }
  .spent {
    opacity: 0.22;
    filter: grayscale(1);
  }
  b {
    font-size: 0.75em;
  }
</style>
