<script lang="ts">
  import type { LinkStatus } from '../../../api/generated';

  /** `up` is what to say while the link works. */
  const { link, up }: { link: LinkStatus; up: string } = $props();
  const words = $derived(
    { off: 'Not connected', connecting: 'Connecting…', up, down: `Not connected: ${link.why ?? ''}` }[link.state],
  );
</script>

<p class={link.state} role="status">
  <b>{words}</b>
  {#key link.count}
    {#if link.latest && link.state === 'up'}<span class="quiet">{link.latest}</span>{/if}
  {/key}
</p>

<style>
  p {
    display: flex;
    flex-wrap: wrap;
    gap: 0.1rem 1rem;
    padding: 0.5rem 0.7rem;
    border-left: 0.35rem solid;
    border-radius: var(--round);
    color: var(--mist);
    background: var(--night);
  }
  .up {
    color: var(--leaf);
  }
  .down {
    color: var(--pepper-light);
  }
  span {
    animation: noted 1.5s ease-out;
  }
  @keyframes noted {
    from {
      color: var(--gold);
    }
  }
</style>
