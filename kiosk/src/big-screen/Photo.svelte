<script lang="ts">
  import { showsPhoto } from '../api/files';
  import { useLive } from '../api/live.svelte';

  /** An approved photo in a gilt frame, `size` em square. */
  const { photo, alt, size }: { photo: number; alt: string; size: number } = $props();
  const live = useLive();
  const path = $derived(`/games/${live.id}/photos/${photo}`);
</script>

<img {@attach showsPhoto(path, live.admission)} {alt} style:--size="{size}em" />

<style>
  img {
    flex: none;
    width: var(--size);
    height: var(--size);
    border: calc(var(--size) / 40) solid var(--gold);
    border-radius: 0.3em;
    object-fit: contain;
    background: var(--night);
  }
</style>
