<script lang="ts">
  /** A first connection, or a quick new one, should not flash a warning. */
  const SETTLE = 900;

  const { lost, why = 'Lost the hub. Reconnecting…' }: { lost: boolean; why?: string | undefined } = $props();
  let shown = $state(false);

  $effect(() => {
    const timer = setTimeout(() => (shown = lost), lost ? SETTLE : 0);
    return () => clearTimeout(timer);
  });
</script>

<div role="status" data-hub={lost ? 'lost' : 'found'}>
  {#if shown}<p class="gold">{why}</p>{/if}
</div>

<style>
  p {
    position: fixed;
    z-index: 30;
    inset: 0 0 auto;
    padding: 0.45em;
    font-weight: 800;
    text-align: center;
    box-shadow: 0 0 0 200vmax #170b1f73;
    pointer-events: none;
  }
</style>
