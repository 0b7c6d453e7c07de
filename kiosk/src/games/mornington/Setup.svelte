<script lang="ts">
  import { untrack } from 'svelte';
  import { Debounced, orFault } from '../../api/debounced.svelte';
  import { Draft } from '../../api/draft.svelte';
  import type {
    Basket,
    CarriedRule,
    Helping,
    Layout,
    MorningtonSetup,
    MorningtonView,
    OptionChanges,
    Pattern,
  } from '../../api/generated';
  import { attempt } from '../../api/notice.svelte';
  import { organiserPass } from '../../api/passes';
  import { api } from '../../api/request';
  import { counted } from '../../api/words';
  import FloorChoice, { newSeed, OWN, type Choice } from '../../floor-editor/FloorChoice.svelte';
  import { lengths } from '../../floor-editor/lengths.svelte';
  import { addFloor, chooseFloor, chosenFloor } from '../../floor-editor/saved-floors';
  import Thumbnail from '../../floor-editor/Thumbnail.svelte';
  import Badge from '../../ui/Badge.svelte';
  import RosterField from '../../ui/roster/RosterField.svelte';
  import { rosterOf, type SetupProps } from '../../ui/setup';
  import Stepper from '../../ui/Stepper.svelte';
  import { kinds } from './game';
  import FloorMap from './parts/FloorMap.svelte';
  import HouseRulesField from './parts/HouseRulesField.svelte';
  import OptionFields from './parts/OptionFields.svelte';
  import { linesOf, retyped } from './prizes';

  const sorts = ['grapes', 'peppers', ...kinds] as const;

  const { onchange, ...given }: SetupProps<MorningtonSetup> = $props();
  const { form: formName, from, standIns } = untrack(() => ({ ...given }));
  const blank = {
    roster: rosterOf(from),
    pattern: 'bricks' as Pattern,
    seed: 0,
    options: {
      tracking: 'holders',
      veto_seconds: 5,
      slot_minutes: 0,
      pepper_to_proposer: false,
      fighting_artillery_supports: false,
      ...from?.options,
    } as OptionChanges,
    start: { grapes: 5, peppers: 1, infantry: 6, cavalry: 5, artillery: 4, ...from?.start } as Basket,
    won: from?.players?.map(({ prize }) => prize ?? {}) ?? ([] as Helping[]),
    carried: from?.house_rules ?? ([] as CarriedRule[]),
  };
  const draft = new Draft(`${formName} mornington`, () => blank);
  draft.value.seed ||= newSeed();
  const form = $derived(draft.value);
  const { roster, options, start, won, carried } = $derived(form);
  let saved = $state(from ? OWN : chosenFloor());
  let floorsKept = $state(0);
  let choice = $state.raw<Choice>();
  const entrants = $derived(
    (standIns ?? linesOf(roster)).map((name, line) => ({ name, line })).filter(({ name }) => name),
  );
  const names = $derived(entrants.map(({ name }) => name));
  /** On the same floor, each seat of as many stays where it was. */
  const homes = $derived(saved === OWN && from?.players?.length === names.length ? from.players : []);
  const setup: MorningtonSetup = $derived(
    $state.snapshot({
      players: entrants.map(({ name, line }, seat) => ({ name, prize: won[line], home: homes[seat]?.home })),
      bank: from?.bank,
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
  $effect(() => {
    if (!from) chooseFloor(saved);
  });

  async function keepFloor(name: string): Promise<void> {
    const call = { token: organiserPass()?.token, body: { ruleset: 'mornington', setup } };
    const { layout } = await api<{ layout: Layout }>('/rehearsal/setup', call);
    saved = (await addFloor({ name, layout })).id;
    floorsKept++;
  }
</script>

<div class="halves" style:--columns="1fr 2fr">
  {#if !standIns}
    <div class="panel stack">
      <RosterField
        ruleset="mornington"
        most={16}
        bind:value={() => form.roster, (typed) => Object.assign(form, retyped(form, typed))}
        hint="2 to 16, one to a line"
        placeholder="Empress Clementine&#10;Baron Russet"
        onread={({ name, prize }) => Object.keys(prize).length > 0 && (won[linesOf(roster).indexOf(name)] = prize)}
      />
    </div>
  {/if}
  <section class="panel stack" aria-label="The floor">
    <div class="row">
      {#key floorsKept}
        <FloorChoice
          own={from?.layout}
          bind:saved
          bind:pattern={form.pattern}
          bind:seed={form.seed}
          onchoose={(chosen) => (choice = chosen)}
        />
      {/key}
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
      {#if !saved || saved === OWN}
        <button
          type="button"
          disabled={!preview}
          onclick={() => preview && attempt(() => keepFloor(`${names.length} players, ${lengths.size(preview.floor)}`))}
        >
          Keep this floor
        </button>
      {/if}
      <a class="button" href="/plan?players={names.length}{saved && saved !== OWN ? `#${saved}` : ''}">
        Plan the room and the shopping
      </a>
      <a class="button" href="/floors">Draw or edit a floor</a>
    </p>
  </section>
</div>

<section class="panel stack" aria-label="Options">
  <OptionFields bind:options={form.options} />
  <details>
    <summary>Starting fruit{standIns ? '' : ', and prizes from pre-games'}</summary>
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
      {#each standIns ? [] : entrants.slice(0, 16) as { name, line }, seat (seat)}
        <div class="row" role="group" aria-label="Prize for {name}">
          <span class="who"><Badge player={{ seat, name }} /></span>
          {#each sorts as sort (sort)}
            <Stepper
              label={sort}
              icon={sort}
              value={won[line]?.[sort] ?? 0}
              onchange={(count: number) => (won[line] = { ...won[line], [sort]: count })}
            />
          {/each}
        </div>
      {/each}
    </div>
  </details>
</section>

{#if !standIns}<HouseRulesField bind:carried={form.carried} fitted={preview?.house_rules} />{/if}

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
