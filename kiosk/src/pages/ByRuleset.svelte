<script lang="ts">
  import { useLive } from '../api/live.svelte';
  import Loaded from '../ui/Loaded.svelte';
  import { componentOf } from './games';
  import { gameScreens } from './screens';

  /** One screen of the live game, as its ruleset draws it, or else the plain page. */
  const { screen }: { screen: string } = $props();
  const { ruleset } = useLive().view;
  const load = $derived(
    componentOf(ruleset, ...(gameScreens[screen]?.components ?? [])) ?? (() => import('./plain/PlainGame.svelte')),
  );
</script>

<Loaded {load} props={{}} />
