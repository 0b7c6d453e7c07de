<script lang="ts">
  import { Debounced, orFault } from '../../api/debounced.svelte';
  import { Draft } from '../../api/draft.svelte';
  import type {
    Basket,
    CarriedRule,
    Helping,
    MorningtonSetup,
    MorningtonView,
    OptionChanges,
    Pattern,
  } from '../../api/generated';
  import { organiserPass } from '../../api/passes';
  import { api } from '../../api/request';
  import { counted } from '../../api/words';
  import FloorChoice, { newSeed, type Choice } from '../../floor-editor/FloorChoice.svelte';
  import { lengths } from '../../floor-editor/lengths.svelte';
  import { chooseFloor, chosenFloor } from '../../floor-editor/saved-floors';
  import Thumbnail from '../../floor-editor/Thumbnail.svelte';
  import Badge from '../../ui/Badge.svelte';
  import { namesIn } from '../../ui/roster/roster';
  import RosterField from '../../ui/roster/RosterField.svelte';
  import { UNMADE_GAME, type SetupProps } from '../../ui/setup';
  import Stepper from '../../ui/Stepper.svelte';
  import { kinds } from './game';
  import FloorMap from './parts/FloorMap.svelte';
  import HouseRulesField from './parts/HouseRulesField.svelte';
  import OptionFields from './parts/OptionFields.svelte';

  const sorts = ['grapes', 'peppers', ...kinds] as const;

  const { onchange }: SetupProps = $props();
  const blank = {
    roster: '',
    pattern: 'bricks' as Pattern,
    seed: 0,
    options: {
      tracking: 'holders',
      veto_seconds: 5,
      slot_minutes: 0,
      pepper_to_proposer: false,
      fighting_artillery_supports: false,
    } as OptionChanges,
    start: { grapes: 5, peppers: 1, infantry: 6, cavalry: 5, artillery: 4 } as Basket,
    prizes: {} as Record<string, Helping>,
    carried: [] as CarriedRule[],
  };
  const draft = new Draft(`${UNMADE_GAME} mornington`, () => blank);
  draft.value.seed ||= newSeed();
  const form = $derived(draft.value);
  const { roster, options, start, prizes, carried } = $derived(form);
  let saved = $state(chosenFloor());
  let choice = $state.raw<Choice>();
  const names = $derived(namesIn(roster));
  const setup: MorningtonSetup = $derived(
    $state.snapshot({
      players: names.map((name) => ({ name, prize: prizes[name] })),
      ...(choice && 'layout' in choice ? choice : { floor: choice }),
      options,
      start,
      house_rules: carried,
    }),
  );

  const rehearse = (setup: MorningtonSetup): Promise<MorningtonView> =>
    api('/rehearsal', { token: organiserPass()?.token, body: { ruleset: 'mornington', setup } });
  const rehearsal = new Debounced(() => (choice && names.length > 1 ? orFault(rehearse, setup) : undefined));
  const { answer: preview, fault } = $derived(rehearsal.value ?? {});

  $effect(() => onchange(choice && names.length > 0 ? setup : undefined));
  $effect(() => chooseFloor(saved));
</script>

<div class="halves" style:--columns="1fr 2fr">
  <div class="panel stack">
    <RosterField
      ruleset="mornington"
      most={16}
      bind:value={form.roster}
      hint="2 to 16, one to a line"
      placeholder="Empress Clementine&#10;Baron Russet"
      onprize={(name: string, prize: Helping) => (prizes[name] = prize)}
    />
  </div>
  <section class="panel stack" aria-label="The floor">
    <div class="row">
      <FloorChoice
        bind:saved
        bind:pattern={form.pattern}
        bind:seed={form.seed}
        onchoose={(chosen) => (choice = chosen)}
      />
      {#if !saved}
        <label class="tick seed">
          Seed <input type="number" min="0" max="4294967295" required bind:value={form.seed} />
        </label>
      {/if}
    </div>
    {#if preview && names.length > 1}
      {const { width, height, territories } = $derived(preview.floor)}
      <div class="map"><FloorMap game={preview} memory="new game" /></div>
      <p class="quiet">
        {lengths.size({ width, height })}, with {territories.length} territories and
        {counted(Object.values(preview.territories).filter(({ plant }) => plant).length, 'plant')}.
      </p>
    {:else if choice && 'layout' in choice && !fault}
      <Thumbnail layout={choice.layout} />
    {:else}
      <p class="map blank {fault ? 'fault' : 'quiet'}">{fault || 'Name the players, and a floor is drawn for them.'}</p>
    {/if}
    <p class="columns">
      <a class="button" href={saved ? `/plan#${saved}` : '/plan'}>Plan the room and the shopping</a>
      <a class="button" href="/floors">Draw or edit a floor</a>
    </p>
  </section>
</div>

<section class="panel stack" aria-label="Options">
  <OptionFields bind:options={form.options} />
  <details>
    <summary>Starting fruit, and prizes from pre-games</summary>
    <div class="stack">
      <div class="row">
        <b class="who">Everybody</b>
        {#each sorts as sort (sort)}<Stepper
            label={sort}
            icon={sort}
            value={start[sort]}
            onchange={(count: number) => (start[sort] = count)}
          />{/each}
      </div>
      {#each names.slice(0, 16) as name, seat (seat)}
        <div class="row" role="group" aria-label="Prize for {name}">
          <span class="who"><Badge player={{ seat, name }} /></span>
          {#each sorts as sort (sort)}
            <Stepper
              label={sort}
              icon={sort}
              value={prizes[name]?.[sort] ?? 0}
              onchange={(count: number) => (prizes[name] = { ...prizes[name], [sort]: count })}
            />
          {/each}
        </div>
      {/each}
    </div>
  </details>
</section>

<HouseRulesField bind:carried={form.carried} fitted={preview?.house_rules} />

<style>
  .map {
    min-height: min(20rem, 50vw);
    --turn-inset: 100% 0 auto auto;
  }
  .map + p {
    margin-right: var(--touch);
  }
  .blank {
    display: grid;
    place-content: center;
    padding: 1rem;
    border: 1px dashed var(--edge);
    border-radius: var(--round);
    text-align: center;
  }
  .seed {
    margin-left: auto;
    white-space: nowrap;
  }
  .seed input {
    width: 7rem;
  }
  .who {
    flex: 1 0 11rem;
  }
</style>
