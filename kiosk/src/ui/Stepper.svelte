<script lang="ts">
  import Icon from './Icon.svelte';

  interface Props {
    label: string;
    value: number;
    onchange: (value: number) => void;
    /** Shown in place of the label. */
    icon?: string;
    min?: number;
    max?: number | undefined;
  }

  const { label, value, onchange, icon, min = 0, max = 999 }: Props = $props();
</script>

<div role="group" aria-label={label}>
  <button
    type="button"
    data-repeats
    aria-label="Fewer: {label}"
    disabled={value <= min}
    onclick={() => onchange(value - 1)}
  >
    −
  </button>
  <output class="row">
    {#if icon}<Icon name={icon} />{:else}<small>{label}</small>{/if}<b>{value}</b>
  </output>
  <button
    type="button"
    data-repeats
    aria-label="More: {label}"
    disabled={value >= max}
    onclick={() => onchange(value + 1)}
  >
    +
  </button>
</div>

<style>
  div {
    display: flex;
    flex: 1 1 0;
    min-width: 6.3rem;
    border-radius: var(--round);
    background: var(--night);
  }
  button {
    flex: none;
    width: 2.05rem;
    padding: 0;
    font-size: 1.3rem;
  }
  output {
    flex: 1;
    place-content: center;
    gap: 0 0.2em;
    line-height: 1.05;
  }
  small {
    margin-right: 0.2em;
    color: var(--mist);
  }
</style>
