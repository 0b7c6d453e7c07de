<script lang="ts">
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import {
    clockReading,
    kinds,
    labelOf,
    lawOf,
    legalFor,
    minutesAndSeconds,
    pieceName,
    playerOf,
    territoryOf,
  } from '../game';
  import type { MoveInput } from './move-input.svelte';

  /** What can be done in the chosen territory, besides moving. */
  const { input, at, player }: { input: MoveInput; at: string; player: string } = $props();
  const { live, sender, sheets, commands } = $derived(input);
  const game = $derived(live.state);
  const there = $derived(territoryOf(game, at));
  const wait = (reading: number | undefined): number => (reading ?? 0) - clockReading(game, live.now);
  const label = $derived(labelOf(game, at));

  function enter(...entry: Parameters<typeof commands.enter>): void {
    input.isSpent = true;
    void commands.enter(...entry);
  }

  function leave(): void {
    commands.leave(player, at);
    input.drop();
  }

  function openPlant(): void {
    sheets.open({ is: 'plant', player, at });
    input.drop();
  }
</script>

{#if sender.isOfficial}
  <button aria-label="Whose is {label}?" onclick={() => input.askWhose([at])}>
    <Badge player={playerOf(game, player)} bare />{label}
  </button>
{:else}
  <b class="display">{label}</b>
{/if}
{#if wait(there.leave_at) > 0}<b class="fault">Wait {minutesAndSeconds(wait(there.leave_at) + 999)}</b>{/if}
{#each input.sortie?.casualties ?? [] as unit (unit)}
  <button
    class="red"
    aria-label="Lose {pieceName(game, unit)} instead"
    onclick={() =>
      enter({ type: 'casualty', player, unit, at }, [], {
        saw: { territories: { [at]: { casualty: there.casualty } } },
        words: `Lose ${pieceName(game, unit)} in ${label}`,
      })}
  >
    Lose <Icon name={typeof unit === 'string' ? unit : 'lego'} />
  </button>
{/each}
{#if there.plant && !there.plant.built && live.pass?.grant.role !== 'scribe'}
  <button aria-label="Plant" onclick={openPlant}><Icon name="plant" /><em>Plant</em></button>
{/if}
{#if there.terrain?.yields}
  <button
    disabled={!sender.isOfficial && wait(there.harvest_at) > 0}
    onclick={() =>
      enter({ type: 'harvest', player, at }, [], {
        saw: { territories: { [at]: { holder: there.holder, harvest_at: there.harvest_at } } },
        words: `Claim the yield of ${label}`,
      })}
  >
    {wait(there.harvest_at) > 0
      ? `Yield in ${minutesAndSeconds(wait(there.harvest_at) + 999)}`
      : `Claim ${there.terrain.yields.name}`}
  </button>
{/if}
{#if input.followsUnits}
  {#each kinds as unit (unit)}
    {const prices = $derived(input.sortie?.prices)}
    {const price = $derived(prices?.[unit] ?? game.prices[unit])}
    <button
      data-repeats
      aria-label="Buy {unit} for {price} grapes"
      disabled={!sender.isOfficial && prices?.[unit] === undefined && !legalFor(game, player)?.buys.includes(unit)}
      onclick={() =>
        enter({ type: 'reinforce', player, unit, at }, [at], {
          saw: { prices: { [unit]: game.prices[unit] } },
          words: `Buy ${unit} in ${label}`,
          repeats: true,
        })}
    >
      +<Icon name={unit} /><small class="quiet">{price}<Icon name="grapes" /></small>
    </button>
  {/each}
{:else}
  <button onclick={leave}> Leave it </button>
{/if}
{#each input.sortie?.transforms ?? [] as rule (rule)}
  {const effect = $derived(lawOf(game, rule)?.effect)}
  {#if effect?.kind === 'transform'}
    <button
      aria-label="Turn {effect.from} into {effect.to}"
      onclick={() =>
        enter({ type: 'transform', player, rule, at }, [at], {
          words: `Turn ${effect.from} into ${effect.to} in ${label}`,
          repeats: true,
        })}
    >
      <Icon name={effect.from} />to<Icon name={effect.to} />
    </button>
  {/if}
{/each}
{#if there.terrain}<span class="quiet">
    {there.terrain.name}{there.terrain.text ? `: ${there.terrain.text}` : ''}
  </span>{/if}

<span class="quiet"><i>{game.floor.territories.find(({ id }) => id === at)?.name}</i></span>

<style>
  b,
  span {
    flex: none;
    padding-inline: 0.25rem;
    white-space: nowrap;
  }
  button {
    gap: 0.15em;
  }
  em {
    font-style: normal;
  }
  @media (max-width: 370px) {
    em {
      display: none;
    }
  }
</style>
