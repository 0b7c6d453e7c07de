<script lang="ts" generics="Props extends object">
  import type { Component, Snippet } from 'svelte';
  import { notices } from '../api/notice.svelte';

  interface Own {
    label: string;
    load: () => Promise<{ default: Component<Props> }>;
    children: Snippet<[Component<Props>]>;
  }

  /** A folded part of a page, whose code is fetched when it is first opened. */
  const { label, load, children }: Own = $props();
  let part = $state.raw<Component<Props>>();

  async function show(details: HTMLDetailsElement): Promise<void> {
    try {
      const loaded = (await load()).default;
      part = details.open ? loaded : undefined;
    } catch {
      notices.show({ text: 'That part could not be fetched. Reload the page to try again.' });
    }
  }
</script>

<details class="panel" {@attach (details) => details.addEventListener('toggle', () => void show(details))}>
  <summary>{label}</summary>
  {#if part}{@render children(part)}{/if}
</details>

<style>
  details {
    padding-block: 0;
  }
  details[open] {
    padding-bottom: 0.8rem;
  }
  summary {
    margin-inline: -0.8rem;
    padding-inline: 0.8rem;
    border-radius: var(--round);
    outline-offset: -3px;
  }
  summary::marker {
    color: var(--gold);
  }
</style>
