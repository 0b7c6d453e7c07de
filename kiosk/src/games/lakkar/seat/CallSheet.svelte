<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { LakkarOffers, SceneMode } from '../../../api/generated';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { toggled } from '../../../ui/toggled';
  import { characters, MODERATOR, useGame, wantOf } from '../game';
  import Who from '../parts/Who.svelte';
  import { useSender } from '../sender';
  import CharacterPicker from './CharacterPicker.svelte';

  const modes: [SceneMode, string][] = [
    ['dramatic', 'Dramatic'],
    ['procedural', 'Procedural'],
  ];
  const prices = { dramatic: 'a drama token', procedural: 'your green token' };

  const { who, offers, onclose }: { who: string; offers: LakkarOffers; onclose: () => void } = $props();
  const live = useGame();
  const sender = useSender();
  const game = $derived(live.state);
  const caller = untrack(() => who);
  const draft = new Draft(`call ${caller}`, () => ({
    mode: 'dramatic' as SceneMode,
    /** In the order of their picking: the first petitions the second. */
    cast: caller === MODERATOR ? [] : [caller],
    place: '',
    text: '',
  }));
  const available = $derived(characters(game).filter((id) => !game.players[id]?.away));
  const mode = $derived(draft.value.mode);
  const cast = $derived(draft.value.cast.filter((id) => available.includes(id)));
  const petitioner = $derived(mode === 'dramatic' ? cast[0] : undefined);
  const granter = $derived(petitioner && cast.slice(1).find((id) => game.players[id] ?? game.players[petitioner]));
  const want = $derived(petitioner && granter ? wantOf(game, petitioner, granter) : undefined);

  function call(): void {
    const parties = granter ? { petitioner, granter } : {};
    const words = `Call a scene: ${draft.value.place}`;
    void sender.play(who, { type: 'call', ...draft.value, cast, ...parties }, { draft, words });
  }
</script>

<Sheet title="Call a scene" {onclose}>
  <form class="stack" onsubmit={call}>
    <div class="columns">
      {#each modes as [it, name] (it)}
        <button type="button" aria-pressed={mode === it} onclick={() => (draft.value.mode = it)}>{name}</button>
      {/each}
    </div>
    <CharacterPicker
      label="Who is there"
      ids={available}
      chosen={cast}
      onpick={(id: string) => (draft.value.cast = toggled(cast, id))}
    />
    {#if who !== MODERATOR && !cast.includes(who)}
      <p class={offers.call_from_outside.includes(mode) ? 'quiet' : 'fault'}>
        A scene without you costs {prices[mode]}.
      </p>
    {/if}
    {#if petitioner && granter}
      <div class="row">
        <p class="grow">
          <Who id={petitioner} /> asks <Who id={granter} />{#if want}<br /><i class="quiet">{want.want}</i>{/if}
        </p>
        <button type="button" onclick={() => (draft.value.cast = [...new Set([granter, petitioner, ...cast])])}>
          Swap
        </button>
      </div>
    {/if}
    <label>Where <input bind:value={draft.value.place} maxlength="120" autocomplete="off" /></label>
    <label>
      <span>
        {mode === 'dramatic' ? 'What is going on' : 'What they attempt'} <span class="quiet">if you like</span>
      </span>
      <input bind:value={draft.value.text} maxlength="300" autocomplete="off" />
    </label>
    <button class="gold" disabled={!draft.value.place.trim() || cast.length === 0}>Begin the scene</button>
    <DraftStatus {draft} />
  </form>
</Sheet>
