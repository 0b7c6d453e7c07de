<script lang="ts">
  import { lengths } from './lengths.svelte';

  /** It is given what a number in the old unit must be multiplied by. */
  const { onconvert }: { onconvert?: (factor: number) => void } = $props();

  function choose(unit: typeof lengths.unit): void {
    const old = lengths.one;
    lengths.unit = unit;
    onconvert?.(old / lengths.one);
  }
</script>

<label>
  Measured in
  <select bind:value={() => lengths.unit, choose}>
    <option>metres</option>
    <option>feet</option>
  </select>
</label>
