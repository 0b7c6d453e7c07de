<script lang="ts">
  import type { Condition, Effect, Kind } from '../../../api/generated';
  import Stepper from '../../../ui/Stepper.svelte';
  import { kinds, useGame } from '../game';

  let { effect = $bindable() }: { effect: Effect | undefined } = $props();
  const live = useGame();
  const regions = $derived(live.state.floor.territories);
  const [first = '', last = ''] = $derived([regions[0]?.id, regions.at(-1)?.id]);

  const effects: [string, Effect][] = $derived([
    ['A bonus in battle', { kind: 'bonus', amount: 2, when: { is: 'attacking' } }],
    ['A changed price', { kind: 'price', unit: 'infantry', grapes: 2 }],
    ['One unit turns into another', { kind: 'transform', from: 'infantry', to: 'cavalry' }],
    ['A passage between territories', { kind: 'passage', from: first, to: last }],
    ['A die added to a battle', { kind: 'die', sides: 6, when: { is: 'always' } }],
  ]);
  const conditions: [string, Condition][] = $derived([
    ['both sides', { is: 'always' }],
    ['the attacker', { is: 'attacking' }],
    ['the defender', { is: 'defending' }],
    ['the side with fewer units', { is: 'outnumbered' }],
    ['a side in its own home', { is: 'at-home' }],
    ['a side at a plant', { is: 'at-plant' }],
    ['the side in…', { is: 'in', territory: first }],
    ['a side with any…', { is: 'with', unit: 'infantry' }],
    ['a side of only…', { is: 'only', unit: 'infantry' }],
  ]);
</script>

{#snippet pick(label: string, options: string[][], value: string, set: (value: string) => void)}
  <label>
    {label}
    <select {value} onchange={({ currentTarget }) => set(currentTarget.value)}>
      {#each options as [id, name] (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/snippet}

{#snippet unit(label: string, value: Kind, set: (kind: Kind) => void)}
  {@render pick(
    label,
    kinds.map((kind) => [kind, kind]),
    value,
    (kind) => set(kind as Kind),
  )}
{/snippet}

{#snippet territory(label: string, value: string, set: (id: string) => void)}
  {@render pick(
    label,
    regions.map(({ id, label }) => [id, label]),
    value,
    set,
  )}
{/snippet}

{@render pick(
  'An effect for the hub to apply',
  [['', 'None'], ...effects.map(([name, { kind }]) => [kind, name])],
  effect?.kind ?? '',
  (kind) => (effect = effects.find(([, offer]) => offer.kind === kind)?.[1]),
)}
{#if effect}
  {const old = $derived(effect)}
  <div class="columns">
    {#if old.kind === 'price'}
      {@render unit('Of', old.unit, (unit) => (effect = { ...old, unit }))}
      <Stepper
        label="grapes"
        icon="grapes"
        value={old.grapes}
        onchange={(grapes: number) => (effect = { ...old, grapes })}
      />
    {:else if old.kind === 'transform'}
      {@render unit('From', old.from, (from) => (effect = { ...old, from }))}
      {@render unit('Into', old.to, (to) => (effect = { ...old, to }))}
    {:else if old.kind === 'passage'}
      {@render territory('From', old.from, (from) => (effect = { ...old, from }))}
      {@render territory('To', old.to, (to) => (effect = { ...old, to }))}
    {:else}
      {const when = $derived(old.when)}
      {#if old.kind === 'bonus'}
        <Stepper
          label="Bonus"
          min={-99}
          value={old.amount}
          onchange={(amount: number) => (effect = { ...old, amount })}
        />
      {:else}
        <Stepper
          label="Dice"
          min={1}
          max={12}
          value={old.count ?? 1}
          onchange={(count: number) => (effect = { ...old, count })}
        />
        <Stepper
          label="Sides"
          min={2}
          max={100}
          value={old.sides}
          onchange={(sides: number) => (effect = { ...old, sides })}
        />
      {/if}
      {@render pick(
        'For',
        conditions.map(([name, { is }]) => [is, name]),
        when.is,
        (is) => (effect = { ...old, when: conditions.find(([, offer]) => offer.is === is)?.[1] ?? when }),
      )}
      {#if when.is === 'in'}
        {@render territory(
          'Territory',
          when.territory,
          (territory) => (effect = { ...old, when: { ...when, territory } }),
        )}
      {:else if when.is === 'with' || when.is === 'only'}
        {@render unit('Kind', when.unit, (unit) => (effect = { ...old, when: { ...when, unit } }))}
      {/if}
    {/if}
  </div>
{/if}
