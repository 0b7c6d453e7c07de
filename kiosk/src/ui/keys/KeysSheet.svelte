<script lang="ts">
  import Sheet from '../Sheet.svelte';
  import type { KeyAction } from './action';
  import { nameOf } from './key-name';
  import type { Keys } from './keys.svelte';

  const { keys, onclose }: { keys: Keys; onclose: () => void } = $props();
  const { bindings } = $derived(keys);
  const groups = $derived([...new Set(keys.actions.map(({ group }) => group))]);
  /** The action that waits for a key, and the key that was pressed for it if another action has that. */
  let asking = $state.raw<{ id: string; taken?: string }>();
  /** The latest key, so that a clicker can be tried out. */
  let tried = $state<string>();

  function onkeydown(event: KeyboardEvent): void {
    const key = nameOf(event);
    const isForAKey = asking && !asking.taken;
    if (!key || event.defaultPrevented || (!isForAKey && (key === 'Enter' || key === 'Space') && key !== tried)) return;
    event.preventDefault();
    if (event.repeat) return;
    keys.use();
    tried = key;
    if (!asking || !isForAKey) return;
    if ([undefined, asking.id].includes(keys.actionOf(key)?.id)) give(asking.id, key);
    else asking = { id: asking.id, taken: key };
  }

  function give(id: string, key: string): void {
    bindings.set(id, key);
    asking = undefined;
  }

  function swap(action: KeyAction, key: string): void {
    const other = keys.actionOf(key);
    if (other) bindings.set(other.id, bindings.keyOf(action));
    give(action.id, key);
  }
</script>

<!-- Enter or Space is kept from the focused button only while it is being chosen, and as it bounces or repeats. -->
<svelte:window {onkeydown} onfocusin={() => (tried = undefined)} />

<Sheet title="Keys" {onclose}>
  <p class="quiet">
    For a keyboard, a clicker, a foot switch or a Stream Deck. Tap a key to change it. This device remembers them.
  </p>
  <p class="tried" role="status">
    {#if tried}<b>{tried}</b>: {keys.actionOf(tried)?.label ?? 'not used'}.
    {:else}Press a key to see what it does. Nothing acts while this list is open.{/if}
  </p>
  {#each groups as group (group)}
    {#if group}<h3>{group}</h3>{/if}
    <ul>
      {#each keys.actions.filter((action) => action.group === group) as action (action.id)}
        {const { id, label } = $derived(action)}
        {const key = $derived(bindings.keyOf(action))}
        {const words = $derived(asking?.id === id ? (asking.taken ?? 'Press a key…') : key || 'No key')}
        <li class="row">
          <span class="grow">{label}</span>
          <button
            class={['key', { quiet: !key }]}
            aria-label="{label}: {words}"
            aria-pressed={asking?.id === id}
            onclick={() => (asking = asking?.id === id ? undefined : { id })}
          >
            {words}
          </button>
          {#if asking?.id === id}
            {const { taken } = $derived(asking)}
            <div class="row asking" role="alert">
              {#if taken}
                <p class="fault">{taken} is the key for “{keys.actionOf(taken)?.label}”.</p>
                <button onclick={() => give(id, taken)}>Take it from there</button>
                {#if key}<button onclick={() => swap(action, taken)}>Swap the two</button>{/if}
              {:else}
                <p class="quiet">Press the new key. Tab and Escape cannot be used.</p>
                {#if key}<button onclick={() => give(id, '')}>Have no key</button>{/if}
              {/if}
              <button onclick={() => (asking = undefined)}>Cancel</button>
            </div>
          {/if}
        </li>
      {/each}
    </ul>
  {/each}
  <button disabled={!bindings.isChanged} onclick={() => bindings.reset()}>Go back to the usual keys</button>
</Sheet>

<style>
  .tried {
    position: sticky;
    z-index: 1;
    top: -0.6rem;
    padding: 0.4rem 0.6rem;
    border-radius: var(--round);
    background: var(--night);
  }
  li {
    padding: 0.15rem 0;
    border-bottom: 1px solid #ffffff12;
    line-height: 1.1;
  }
  .key {
    min-width: 7.5rem;
  }
  .asking {
    flex-basis: 100%;
    justify-content: end;
  }
  .asking p {
    flex-basis: 100%;
  }
</style>
