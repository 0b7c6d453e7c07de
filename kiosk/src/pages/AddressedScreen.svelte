<script lang="ts">
  import Loaded from '../ui/Loaded.svelte';
  import ByRuleset from './ByRuleset.svelte';
  import DevicesWarning from './DevicesWarning.svelte';
  import ConsoleKeys from './keys/ConsoleKeys.svelte';
  import Unsent from './Unsent.svelte';

  /** The screen of a game that the address names. */
  const screen = location.pathname.split('/')[1] ?? '';
  const load = (): Promise<typeof import('./crowd/Crowd.svelte')> => import('./crowd/Crowd.svelte');
</script>

{#if screen === 'crowd'}<Loaded {load} props={{}} />{:else}<ByRuleset {screen} />{/if}
{#if screen === 'console'}<DevicesWarning /><ConsoleKeys />{/if}
<Unsent />
