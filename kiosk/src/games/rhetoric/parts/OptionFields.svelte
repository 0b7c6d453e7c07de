<script lang="ts">
  import type { CourtOptions } from '../../../api/generated';

  /** Once the game `isStarted`, its form and cards are settled. */
  let { options = $bindable(), isStarted = false }: { options: CourtOptions; isStarted?: boolean } = $props();
</script>

<div class="columns">
  <label>
    The poem
    <select bind:value={options.form} disabled={isStarted}>
      <option value="sonnet">A sonnet: 14 lines</option>
      <option value="sestina">A sestina: 39 lines</option>
    </select>
  </label>
  <label>
    Rhyme cards
    <select bind:value={options.cards} disabled={isStarted}>
      <option value="written">Written on phones</option>
      <option value="deck">The built-in deck</option>
      <option value="paper">On paper</option>
    </select>
  </label>
</div>
<div class="columns">
  <label>Monarch’s title <input bind:value={options.queen.title} maxlength="60" placeholder="Queen" /></label>
  <label>Monarch’s name <input bind:value={options.queen.name} maxlength="60" placeholder="None" /></label>
  <label>
    Pronouns <input bind:value={options.queen.pronouns} maxlength="40" placeholder="she, he, they or xe/xem/xyr" />
  </label>
</div>
<div>
  <label class="tick"><input type="checkbox" bind:checked={options.real_dice} /> Real dice, typed in</label>
  <label class="tick">
    <input type="checkbox" bind:checked={options.claim_veto} /> Three quarters of the others may veto a claim
  </label>
  <label class="tick">
    <input type="checkbox" bind:checked={options.artifice_income} /> Artifice pays High when every scene opens
  </label>
</div>
