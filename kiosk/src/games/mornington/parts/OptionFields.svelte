<script lang="ts">
  import type { OptionChanges, Tracking } from '../../../api/generated';

  const trackings: [Tracking, string, string][] = [
    ['holders', 'Who holds what', 'One tap a territory. One clerk can keep up.'],
    ['units', 'Every fruit', 'For players on their phones, or several clerks.'],
    ['rules', 'Rules only', 'Rules, vetoes and commentary, with no floor.'],
  ];

  let { options = $bindable() }: { options: OptionChanges } = $props();
</script>

<fieldset>
  <legend>What the hub follows</legend>
  <div class="trackings">
    {#each trackings as [tracking, name, meaning] (tracking)}
      <label class="tick">
        <input type="radio" value={tracking} bind:group={options.tracking} /><span>
          <b>{name}</b><small class="quiet">{meaning}</small>
        </span>
      </label>
    {/each}
  </div>
</fieldset>
<div class="columns">
  <label>Seconds to veto <input type="number" min="1" max="3600" required bind:value={options.veto_seconds} /></label>
  <label>
    Slot in minutes (0 for none) <input type="number" min="0" max="10080" required bind:value={options.slot_minutes} />
  </label>
</div>
<div>
  <label class="tick">
    <input type="checkbox" bind:checked={options.pepper_to_proposer} /> A spent pepper goes to the rule’s proposer
  </label>
  <label class="tick">
    <input type="checkbox" bind:checked={options.fighting_artillery_supports} /> Artillery that fights gives support too
  </label>
</div>

<style>
  .trackings {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(13rem, 1fr));
    gap: 0.3rem;
  }
  .trackings label {
    padding: 0.35rem 0.6rem;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    line-height: 1.15;
  }
  .trackings label:has(:checked) {
    border-color: var(--gold);
    background: var(--raised);
  }
  small {
    display: block;
  }
</style>
