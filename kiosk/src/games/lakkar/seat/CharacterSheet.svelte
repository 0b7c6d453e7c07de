<script lang="ts">
  import type { Draft } from '../../../api/draft.svelte';
  import type { CellRole, InventedName, LakkarCharacter } from '../../../api/generated';
  import { Optimistic } from '../../../api/optimistic.svelte';
  import type { Seen } from '../../../api/saw';
  import SavedFields from '../../../ui/SavedFields.svelte';
  import { characters, nameOf, useGame } from '../game';
  import Who from '../parts/Who.svelte';
  import { useSender } from '../sender';
  import NameIdeas from './NameIdeas.svelte';
  import Pasts from './Pasts.svelte';
  import WantFields from './WantFields.svelte';

  const parts = {
    character: 'name',
    full_name: 'full name',
    role: 'role',
    desire: 'desire',
    pole: 'first pole',
    counterpole: 'second pole',
  };

  const { who }: { who: string } = $props();
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const player = $derived(game.players[who]);
  const roles = $derived(game.pitch?.roles ?? []);
  const chosen = new Optimistic(() => player?.sheet.role ?? null);

  function describe(
    sheet: LakkarCharacter,
    was: Seen<LakkarCharacter>,
    draft?: Pick<Draft<unknown>, 'save'>,
  ): Promise<boolean> {
    const named = Object.entries(parts).flatMap(([key, part]) => (key in sheet ? part : []));
    const how = { saw: { players: { [who]: { sheet: was } } }, words: `The sheet’s ${named.join(' and ')}` };
    return sender.sendAs(who, { type: 'describe', sheet }, { ...how, ...(draft && { draft }) });
  }

  function takeName({ short, full }: InventedName): void {
    const { character = null, full_name = null } = player?.sheet ?? {};
    void describe({ character: short, full_name: full }, { character, full_name });
  }

  const takeRole = (role: CellRole): Promise<void> => chosen.change(role, (was) => describe({ role }, { role: was }));
</script>

{#if player}
  {const { sheet, gaps } = $derived(player)}
  {const own = $derived({ saved: sheet, onsave: describe })}
  <p class="quiet" role="status">
    {gaps.length > 0
      ? `Still to settle: ${gaps.join('; ')}.`
      : 'This sheet is whole. It can change whenever the story does.'}
  </p>
  <section class="panel stack">
    <h2>Who you are</h2>
    <SavedFields name="name {who}" boxes={{ character: { label: 'Name', limit: 120 } }} {...own} />
    <SavedFields name="full name {who}" boxes={{ full_name: { label: 'In full', limit: 120 } }} {...own} />
    <NameIdeas kinds={['culture', 'lakkar']} onpick={takeName} />
    <fieldset>
      <legend><b>Role</b></legend>
      <div class="row">
        {#each roles as { role, idea } (role)}
          <button aria-pressed={chosen.value === role} onclick={() => takeRole(role)}>{idea.name}</button>
        {/each}
      </div>
    </fieldset>
    {#if chosen.value}<p><i>{roles.find(({ role }) => role === chosen.value)?.idea.text}</i></p>{/if}
    <SavedFields
      name="desire {who}"
      boxes={{ desire: { label: 'Desire', hint: 'what you need from people', limit: 300 } }}
      {...own}
    />
    <SavedFields name="pole {who}" boxes={{ pole: { label: 'One pole', limit: 120 } }} {...own} />
    <SavedFields name="counterpole {who}" boxes={{ counterpole: { label: 'The other', limit: 120 } }} {...own} />
    <p class="quiet">Your poles are two selves that you are torn between, such as healer and poisoner.</p>
  </section>

  <Pasts {who} />

  <section class="panel stack">
    <h2>What you want</h2>
    <p class="quiet">Say it aloud. The other player tells you why you cannot have it.</p>
    {#each characters(game).filter((id) => id !== who) as from (from)}
      <div class="want stack" role="group" aria-label="From {nameOf(game, from)}">
        <p><span class="label">From</span> <Who id={from} /></p>
        <WantFields {who} {from} />
      </div>
    {/each}
  </section>
{/if}

<style>
  .want {
    gap: 0.3rem;
    padding-top: 0.6rem;
    border-top: 1px solid var(--edge);
  }
</style>
