<script lang="ts">
  import type { LakkarScene } from '../../../api/generated';
  import { nameOf, useGame, wantOf } from '../game';
  import Draws from './Draws.svelte';
  import Token from './Token.svelte';
  import Who from './Who.svelte';

  const deeds = { granted: 'gave way to', refused: 'refused', forced: 'was forced by', blocked: 'blocked' };

  const { scene, isOver = false }: { scene: LakkarScene; isOver?: boolean } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const petition = $derived(scene.petition);
  const want = $derived(petition && wantOf(game, petition.petitioner, petition.granter));
  const others = $derived(scene.cast.filter((id) => id !== petition?.petitioner && id !== petition?.granter));
  const staked = (side: string): number =>
    (petition?.stakes ?? []).reduce((sum, stake) => sum + (stake.side === side ? stake.count : 0), 0);
</script>

<section class={[scene.mode, { isOver }]} aria-label={isOver ? 'The last scene' : 'The scene'}>
  <header>
    <p class="label one-line">
      {isOver ? 'Just now' : `Scene ${scene.number}`} · {scene.mode} · {nameOf(game, scene.caller)}
    </p>
    <h3>{scene.place}</h3>
    {#if scene.text && !isOver}<p><i>{scene.text}</i></p>{/if}
  </header>
  {#if petition}
    <div class="petition">
      <p class="parties"><Who id={petition.petitioner} /> <i class="quiet">asks</i> <Who id={petition.granter} /></p>
      {#if want}
        <p><span class="label">Has long wanted</span> {want.want}</p>
        {#if want.obstacle}<p><span class="label">Why not</span> {want.obstacle}</p>{/if}
      {/if}
      {#if petition.stakes.length > 0}
        <p class="row">
          {#each ['force', 'block'] as side (side)}
            {const price = $derived(game.prices[side] ?? 0)}
            <span class="meter inline-strip" role="img" aria-label="{side}: {staked(side)} of {price}">
              <span class="label">{side}</span>
              {#each { length: price }, slot (slot)}<Token kind="drama" hollow={slot >= staked(side)} />{/each}
            </span>
          {/each}
        </p>
      {/if}
    </div>
  {/if}
  {#if !isOver && others.length > 0}
    <p class="row">
      <span class="label">With</span>
      {#each others as id (id)}
        {const token = $derived(scene.procedure?.spent[id])}
        <span class="meter inline-strip">
          <Who {id} />{#if token}<Token kind={token} /><span class="unseen">spent {token}</span>{/if}
        </span>
      {/each}
    </p>
  {/if}
  {#each scene.settled.slice(-3) as { petitioner, granter, verdict }, index (index)}
    <p><Who id={granter} /> {deeds[verdict]} <Who id={petitioner} /></p>
  {/each}
  {#if scene.procedure}<Draws procedure={scene.procedure} />{/if}
</section>

<style>
  section {
    display: flex;
    flex-direction: column;
    gap: 0.5em;
    padding: 0.7em 0.85em;
    border: 1px solid var(--edge);
    border-left: 0.25em solid var(--drama);
    border-radius: 0.5em;
    background: linear-gradient(120deg, #12304a, #0b1a28 70%);
  }
  .procedural {
    border-left-color: var(--green);
    background: linear-gradient(120deg, #0f3a35, #0b1a28 70%);
  }
  .isOver {
    background: var(--lacquer);
  }
  h3 {
    font-size: 1.6em;
    line-height: 1.1;
  }
  .isOver h3 {
    font-size: 1.15em;
  }
  .petition {
    display: grid;
    gap: 0.2em;
    padding-top: 0.5em;
    border-top: 1px solid var(--edge);
  }
  .parties i {
    margin-inline: 0.15em 0.3em;
  }
  .parties {
    font-size: 1.2em;
  }
  .row {
    gap: 0.2em 0.8em;
  }
  .meter {
    gap: 0.25em;
    max-width: 100%;
  }
</style>
