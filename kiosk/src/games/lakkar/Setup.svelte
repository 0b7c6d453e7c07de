<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../api/draft.svelte';
  import type { LakkarSetup } from '../../api/generated';
  import { namesIn } from '../../ui/roster/roster';
  import RosterField from '../../ui/roster/RosterField.svelte';
  import { rosterOf, type SetupProps } from '../../ui/setup';

  const { onchange, form, from }: SetupProps<LakkarSetup> = $props();
  const roster = untrack(() => new Draft(`${form} lakkar`, () => rosterOf(from)));

  $effect(() => {
    const players = namesIn(roster.value).map((name) => ({ name }));
    onchange(players.length > 0 ? ({ players } satisfies LakkarSetup) : undefined);
  });
</script>

<div class="panel stack">
  <RosterField
    ruleset="lakkar"
    most={8}
    bind:value={roster.value}
    hint="3 to 8, one to a line"
    placeholder="Aleph&#10;Beth&#10;Gimel"
  />
  <p class="quiet">
    Leave out the moderator, who takes the Adjudicator’s code. The characters are made at the table. One game is a whole
    series, and goes on from evening to evening.
  </p>
</div>
