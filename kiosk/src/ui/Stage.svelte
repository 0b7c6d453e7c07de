<script lang="ts">
  /** How far along a game is, in the corner of its panel. */
  const { text, isOn }: { text: string; isOn: boolean } = $props();
</script>

<b class={{ red: isOn }}>{text}</b>

<style>
  b {
    float: right;
    margin-left: 0.6rem;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    font-size: 0.8rem;
  }
  b:not(.red) {
    background: var(--raised);
  }
</style>
