<script lang="ts">
  import type { Force } from '../../../api/generated';
  import Icon from '../../../ui/Icon.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { toggled } from '../../../ui/toggled';
  import { kinds, pieceName, useGame } from '../game';

  interface Props {
    force: Force;
    onchange: (force: Force) => void;
    /** The units to choose from. Without it there is no limit. */
    among?: Force;
    /** Lets an official enter more fruit than the record has. */
    mayExceed?: boolean;
  }

  const { force, onchange, among, mayExceed = false }: Props = $props();
  const live = useGame();
  const built = $derived(
    live.state.rules.filter(
      ({ design, status }) =>
        design && live.state.territories[design.at]?.plant?.built && (status === 'adopted' || status === 'open'),
    ),
  );
  const invented = $derived(among ? (among.invented ?? []) : built.map(({ number }) => number));
</script>

{#each kinds as kind (kind)}
  <Stepper
    label={kind}
    icon={kind}
    value={force[kind]}
    max={mayExceed ? undefined : among?.[kind]}
    onchange={(count: number) => onchange({ ...force, [kind]: count })}
  />
{/each}
{#each invented as rule (rule)}
  <button
    type="button"
    aria-pressed={force.invented?.includes(rule) ?? false}
    onclick={() => onchange({ ...force, invented: toggled(force.invented ?? [], rule) })}
  >
    <Icon name="lego" />{pieceName(live.state, rule)}
  </button>
{/each}
