<script lang="ts" generics="Props extends object">
  import type { Component } from 'svelte';
  import LostHub from './LostHub.svelte';

  const RETRY_AFTER = 2000;

  /** A screen that is fetched when it is first needed. */
  const { load, props }: { load: () => Promise<{ default: Component<Props> }>; props: Props } = $props();

  /** A browser never asks again for a module that failed, so start afresh once the hub is back. */
  function reloadWhenBack(): () => void {
    const ask = (): Promise<void> =>
      fetch('/api/health').then(
        () => location.reload(),
        () => undefined,
      );
    const timer = setInterval(() => void ask(), RETRY_AFTER);
    return () => clearInterval(timer);
  }
</script>

{#await load() then { default: Screen }}
  <Screen {...props} />
{:catch}
  <div {@attach reloadWhenBack}><LostHub lost /></div>
{/await}
