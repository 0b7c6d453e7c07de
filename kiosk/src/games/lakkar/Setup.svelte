<script lang="ts">
  import type { LakkarSetup } from '../../api/generated';
  import { namesIn } from '../../ui/roster/roster';
  import RosterField from '../../ui/roster/RosterField.svelte';
  import type { SetupProps } from '../../ui/setup';

  const { onchange }: SetupProps = $props();
  let roster = $state('');

  $effect(() => {
    const players = namesIn(roster).map((name) => ({ name }));
    onchange(players.length > 0 ? ({ players } satisfies LakkarSetup) : undefined);
  });
</script>

<div class="panel stack">
  <RosterField
    ruleset="lakkar"
    most={8}
    bind:value={roster}
    hint="3 to 8, one to a line"
    placeholder="Aleph&#10;Beth&#10;Gimel"
  />
  <p class="quiet">
    Leave out the moderator, who takes the Adjudicator’s code. The characters are made at the table. One game is a whole
    series, and goes on from evening to evening.
  </p>
</div>
