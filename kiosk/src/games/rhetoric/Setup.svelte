<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../api/draft.svelte';
  import type { CourtOptions, RhetoricSetup } from '../../api/generated';
  import { namesIn } from '../../ui/roster/roster';
  import RosterField from '../../ui/roster/RosterField.svelte';
  import { rosterOf, type SetupProps } from '../../ui/setup';
  import OptionFields from './parts/OptionFields.svelte';

  const { onchange, ...given }: SetupProps<RhetoricSetup> = $props();
  const { form, from, standIns } = untrack(() => ({ ...given }));
  const usual: CourtOptions = {
    form: 'sonnet',
    cards: 'written',
    real_dice: false,
    claim_veto: false,
    artifice_income: false,
    queen: {},
    ...from?.options,
  };
  const eldest = from?.players?.find(({ age }, seat, all) => age === all.length - 1 && seat < age);
  const draft = new Draft(`${form} rhetoric`, () => ({
    roster: rosterOf(from),
    oldest: eldest?.name ?? '',
    options: usual,
  }));
  const { roster, oldest, options } = $derived(draft.value);
  const names = $derived(standIns ?? namesIn(roster));

  $effect(() => {
    // The hub keeps only the order of ages, so places in the list will do.
    const players = names.map((name, seat) => ({ name, age: name === oldest ? names.length : seat }));
    onchange(names.length > 0 ? ($state.snapshot({ players, options }) satisfies RhetoricSetup) : undefined);
  });
</script>

<div class="halves">
  {#if !standIns}<div class="panel stack">
      <RosterField
        ruleset="rhetoric"
        most={8}
        bind:value={draft.value.roster}
        hint="3 to 8, one to a line, clockwise from the youngest"
        placeholder="Feather the Fool&#10;Friar Thimble&#10;Lady Inkhorn"
      />
      <label>
        The oldest, who sets the first scene
        <select bind:value={draft.value.oldest}>
          <option value="">The last in the list</option>
          {#each names.slice(1, -1) as name, seat (seat)}<option>{name}</option>{/each}
        </select>
      </label>
    </div>{/if}
  <section class="panel stack" aria-label="Options"><OptionFields bind:options={draft.value.options} /></section>
</div>
