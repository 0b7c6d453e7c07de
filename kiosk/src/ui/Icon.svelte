<script lang="ts">
  /** Without a `label` it is decoration. */
  const { name, label }: { name: string; label?: string } = $props();
</script>

<svg role={label ? 'img' : undefined} aria-label={label} aria-hidden={!label}><use href="#{name}" /></svg>

<style>
  svg {
    flex: none;
    width: 1.15em;
    height: 1.15em;
    vertical-align: -0.2em;
    fill: currentColor;
  }
</style>
