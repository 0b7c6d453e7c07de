<script lang="ts">
  import { nameOf, useGame } from '../game';
  import Sigil from './Sigil.svelte';

  /** A character, or the moderator. */
  const { id }: { id: string } = $props();
  const live = useGame();
</script>

<span class="inline-strip"><Sigil {id} /><bdi class="one-line">{nameOf(live.state, id)}</bdi></span>

<style>
  span {
    gap: 0.3em;
    max-width: 100%;
    font-weight: 800;
    line-height: 1.25;
    vertical-align: bottom;
  }
</style>
