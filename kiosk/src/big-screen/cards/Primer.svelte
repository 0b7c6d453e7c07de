<script lang="ts">
  import type { Snippet } from 'svelte';
  import { PRIMER_LENGTH } from '../direction.svelte';
  import { useElapsed } from '../elapsed.svelte';
  import PictureAndText from '../PictureAndText.svelte';
  import SceneFrame from '../SceneFrame.svelte';

  interface Props {
    lessons: { heading: string; text: string; picture: Snippet }[];
  }

  /** A game explained in thirty seconds. */
  const { lessons }: Props = $props();
  const elapsed = useElapsed();
  const number = $derived(Math.floor((elapsed() / PRIMER_LENGTH) * lessons.length) % lessons.length);
  const lesson = $derived(lessons[number]);
</script>

<SceneFrame title="What am I watching?">
  {#if lesson}
    {#key number}
      <PictureAndText text={lesson.text}>
        {#snippet lead()}<h3 class="display">{lesson.heading}</h3>{/snippet}
        {@render lesson.picture()}
      </PictureAndText>
    {/key}
  {/if}
  <p role="img" aria-label="Part {number + 1} of {lessons.length}">
    {#each lessons.keys() as index (index)}<i class={{ gold: index <= number }}></i>{/each}
  </p>
</SceneFrame>

<style>
  h3 {
    font-size: 1.35em;
  }
  p {
    display: flex;
    justify-content: center;
    gap: 0.4em;
  }
  i {
    width: 2.4em;
    height: 0.3em;
    border-radius: 1em;
  }
  i:not(.gold) {
    background: var(--edge);
  }
</style>
