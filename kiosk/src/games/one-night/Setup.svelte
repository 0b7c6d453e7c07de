<script lang="ts">
  import { untrack } from 'svelte';
  import { Debounced, orFault } from '../../api/debounced.svelte';
  import { Draft } from '../../api/draft.svelte';
  import type { FloorListing, Layout, OneNightSetup, OneNightView, RosterEntry } from '../../api/generated';
  import { organiserPass } from '../../api/passes';
  import { api, explain } from '../../api/request';
  import { OWN } from '../../floor-editor/FloorChoice.svelte';
  import { fetchFloor, listFloors } from '../../floor-editor/saved-floors';
  import RosterImport from '../../ui/roster/RosterImport.svelte';
  import type { SetupProps } from '../../ui/setup';
  import Board from './parts/Board.svelte';

  const { onchange, ...given }: SetupProps<OneNightSetup> = $props();
  const { form: formName, from, standIns } = untrack(() => ({ ...given }));
  const [south = '', north = ''] = standIns ?? from?.players?.map(({ name }) => name) ?? [];
  const draft = new Draft(`${formName} one-night`, () => ({
    first: south,
    second: north,
    isAgainstHub: from?.players?.length === 1,
    rounds: from?.options?.rounds ?? 20,
    saved: from?.layout ? OWN : '',
  }));
  const form = $derived(draft.value);
  const { first, second, isAgainstHub, rounds, saved } = $derived(form);
  let floors = $state.raw<FloorListing[]>([]);
  let listingFault = $state('');
  let importer = $state<RosterImport>();

  listFloors().then(
    (listed) => (floors = listed),
    (error: unknown) => (listingFault = explain(error)),
  );

  /** A floor is fetched, and then tried with stand-ins, so that its homes or its fault show before any name is typed. */
  async function survey(id: string): Promise<{ id: string; layout: Layout | undefined; game: OneNightView }> {
    const layout = id === OWN ? from?.layout : id ? (await fetchFloor(id)).layout : undefined;
    const setup: OneNightSetup = { players: [{ name: 'South' }, { name: 'North' }], layout };
    const token = organiserPass()?.token;
    return { id, layout, game: await api('/rehearsal', { token, body: { ruleset: 'one-night', setup } }) };
  }

  /** One name fills the first empty box, and two fill both. */
  function seat([one, other]: RosterEntry[]): string {
    if (one && other) [form.first, form.second] = [one.name, other.name];
    else if (one && first.trim() && !isAgainstHub) form.second = one.name;
    else if (one) form.first = one.name;
    return '';
  }

  const paste = (event: ClipboardEvent): void => importer?.paste(event);
  const surveyed = new Debounced(() => orFault(survey, saved));
  const { answer, fault } = $derived(surveyed.value ?? {});

  $effect(() => {
    const players = (isAgainstHub ? [first] : [first, second]).map((name) => ({ name: name.trim() }));
    const isReady = players.every(({ name }) => name) && (!saved || answer?.id === saved);
    const setup: OneNightSetup = { players, layout: saved ? answer?.layout : undefined, options: { rounds } };
    onchange(isReady ? setup : undefined);
  });
</script>

<div class="halves">
  <div class="panel stack">
    {#if !standIns}<label>
        South’s name <input bind:value={form.first} maxlength="120" placeholder="Madam Vesper" onpaste={paste} />
      </label>
      <label>
        North’s name
        <input
          bind:value={form.second}
          maxlength="120"
          disabled={isAgainstHub}
          placeholder={isAgainstHub ? 'The hub' : 'Count Nocturne'}
          onpaste={paste}
        />
      </label>
      <RosterImport bind:this={importer} ruleset="one-night" most={isAgainstHub ? 1 : 2} onadd={seat} />
      <label class="tick"><input type="checkbox" bind:checked={form.isAgainstHub} /> Play against the hub</label>{/if}
    <label>Rounds <input type="number" min="1" max="200" required bind:value={form.rounds} /></label>
    <label>
      Map
      <select bind:value={form.saved}>
        {#if from?.layout}<option value={OWN}>The map that it has</option>{/if}
        <option value="">Our own, of thirty provinces</option>
        {#each floors as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <a class="button" href="/floors">Draw or edit a floor</a>
  </div>
  <section class="panel" aria-label="Preview">
    {#if answer}<Board game={answer.game} />{/if}
    {#if fault || listingFault}<p class="fault" role="alert">{fault || listingFault}</p>{/if}
  </section>
</div>

<style>
  section {
    height: 26rem;
    background: #070b1e;
  }
</style>
