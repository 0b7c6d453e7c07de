<script lang="ts">
  import { untrack } from 'svelte';
  import Disclosure from '../Disclosure.svelte';
  import { useNarrator, type Narration } from './narrator.svelte';

  /** Narrates the game, if nothing around it does already, and offers the choice of pace. */
  const { narration }: { narration: Narration } = $props();
  const narrator = useNarrator(untrack(() => narration));
</script>

<Disclosure label="Follow with a screen reader" load={() => import('./Pace.svelte')}>
  {#snippet children(Pace)}<Pace {narrator} />{/snippet}
</Disclosure>
