<script lang="ts">
  import type { Listing, ScreenChoice, ScreenListing, ScreenView } from '../../api/generated';
  import { Optimistic } from '../../api/optimistic.svelte';
  import { views } from '../../big-screen/views';
  import { toggled } from '../../ui/toggled';

  interface Props {
    screen: ScreenListing;
    games: Listing[];
    onchoose: (choice: ScreenChoice | undefined) => Promise<void>;
  }

  const { screen, games, onchoose }: Props = $props();
  const wanted = new Optimistic(() => screen.choice);
  let saving = Promise.resolve();
  const choice = $derived(wanted.value);
  const rotates = $derived(choice.all_in_play || choice.games.length > 1);

  function change(changes: Partial<ScreenChoice>): void {
    const next = { ...choice, ...changes };
    void wanted.change(next, () => (saving = saving.then(() => onchoose(next))));
  }
</script>

<section class="panel stack" aria-label={screen.name}>
  <header class="row">
    <h2>{screen.name}</h2>
    <b class={['grow', screen.on ? 'good' : 'quiet']}>{screen.on ? 'On' : 'Not on'}</b>
    <a class="button" href="/screen?name={encodeURIComponent(screen.name)}" target="_blank">Open</a>
    <button onclick={() => onchoose(undefined)}>{screen.on ? 'Reset' : 'Forget'}</button>
  </header>
  <fieldset>
    <legend class="quiet">
      {#if rotates}
        It rotates between these games.
      {:else if choice.games.length > 0}
        It stays on this game. Choose another to rotate between them.
      {:else}
        It follows the game that has the buttons, or else the newest, until you choose.
      {/if}
    </legend>
    <div class="row">
      <button aria-pressed={choice.all_in_play} onclick={() => change({ all_in_play: !choice.all_in_play })}>
        Every game in play
      </button>
      {#each games as { id, title } (id)}
        <button aria-pressed={choice.games.includes(id)} onclick={() => change({ games: toggled(choice.games, id) })}>
          <span class="one-line">{title}</span>
        </button>
      {/each}
    </div>
  </fieldset>
  <div class="columns">
    <label>
      Shows
      <select bind:value={() => choice.view, (view: ScreenView) => change({ view })}>
        {#each Object.entries(views) as [value, name] (value)}<option {value}>{name}</option>{/each}
      </select>
    </label>
    {#if rotates}
      <label>
        Seconds for each game
        <input
          type="number"
          min="10"
          max="3600"
          value={choice.seconds_each}
          onchange={({ currentTarget }) =>
            change({ seconds_each: Math.max(0, Math.round(Number(currentTarget.value))) })}
        />
      </label>
    {/if}
    <label class="tick">
      <input type="checkbox" bind:checked={() => choice.sound, (sound: boolean) => change({ sound })} /> Sound
    </label>
    <label class="tick">
      <input type="checkbox" bind:checked={() => choice.voice, (voice: boolean) => change({ voice })} /> Speak the commentary
    </label>
  </div>
</section>

<style>
  h2 {
    margin-right: 0.4rem;
    font-size: 1.3rem;
    text-transform: capitalize;
  }
  b {
    min-width: 3.5rem;
  }
  span {
    max-width: 16rem;
    line-height: 1.3;
  }
</style>
