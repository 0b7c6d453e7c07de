<script lang="ts">
  import type { Need } from '../../api/generated';
  import { recall, remember } from '../../api/storage';
  import Icon from '../../ui/Icon.svelte';

  const { title, needs }: { title: string; needs: Need[] } = $props();
  /** The amount is part of the line, so a tick goes when more is needed. */
  const lineOf = ({ amount, what }: Need): string => `${amount} ${what}`;
  let ticked = $derived(recall<string[]>(title, []));

  function tick(line: string, isTicked: boolean): void {
    ticked = needs.map(lineOf).filter((other) => (other === line ? isTicked : ticked.includes(other)));
    remember(title, ticked);
  }
</script>

<section class="panel" aria-label={title}>
  <h2 class="ruled">{title}</h2>
  {#each needs as need, index (index)}
    <label class="tick">
      <input type="checkbox" bind:checked={() => ticked.includes(lineOf(need)), (is) => tick(lineOf(need), is)} />
      <span class="grow"><b>{need.amount}</b> {need.what} <small class="quiet">{need.why}</small></span>
      {#if need.icon}<span class="picture"><Icon name={need.icon} /></span>{/if}
    </label>
  {/each}
</section>

<style>
  label {
    padding: 0.35rem 0;
    font-size: 1.1rem;
    break-inside: avoid;
  }
  label + label {
    border-top: 1px solid var(--raised);
  }
  b {
    color: var(--gold);
  }
  small {
    display: block;
    font-size: 0.85rem;
  }
  :checked + span {
    text-decoration: line-through;
  }
  .picture {
    flex: none;
    font-size: 1.6rem;
    color: var(--gold);
  }
</style>
