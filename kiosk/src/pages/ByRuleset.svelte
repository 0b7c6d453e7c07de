<script lang="ts">
  import { games, type GameScreenName } from './games';
  import { useLive } from '../api/live.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import Unsent from './Unsent.svelte';

  /** The screen that the address names, as this game's ruleset draws it. */
  const load = games[useLive().view.ruleset]?.[location.pathname.split('/')[1] as GameScreenName];
</script>

{#if load}<Loaded {load} props={{}} />{/if}
<Unsent />
