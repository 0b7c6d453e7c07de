<script lang="ts">
  const QUIETEST = -60;

  /** A microphone's level, in decibels below full scale. */
  const { level }: { level: number | undefined } = $props();
  const share = $derived(Math.min(1, Math.max(0, 1 - (level ?? QUIETEST) / QUIETEST)));
</script>

<span role="meter" aria-label="Level" aria-valuemin="0" aria-valuemax="100" aria-valuenow={Math.round(share * 100)}>
  <i style:transform="scaleX({1 - share})"></i>
</span>

<style>
  span {
    display: block;
    height: 0.6rem;
    overflow: hidden;
    border-radius: 1rem;
    background: linear-gradient(90deg, var(--leaf) 65%, var(--gold) 85%, #ff5546);
    box-shadow: 0 0 0 1px var(--edge);
  }
  i {
    display: block;
    height: 100%;
    background: var(--night);
    transform-origin: right;
    transition: transform 0.08s linear;
  }
</style>
