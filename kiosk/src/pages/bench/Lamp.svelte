<script lang="ts">
  /** `name` begins its label, and `size` is its width. */
  const { name, lit, size }: { name: string; lit: boolean | null; size: string } = $props();
</script>

<span class={{ lit }} style:font-size={size} role="img" aria-label="{name} is {lit ? 'lit' : 'dark'}"></span>

<style>
  span {
    flex: none;
    width: 1em;
    height: 1em;
    border: 2px solid var(--gold-deep);
    border-radius: 50%;
    background: #2a2012;
  }
  .lit {
    background: #fff0b0;
    box-shadow: 0 0 0.75em 0.17em var(--gold);
  }
</style>
