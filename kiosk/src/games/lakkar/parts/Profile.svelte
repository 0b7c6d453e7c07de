<script lang="ts">
  import { useGame } from '../game';
  import Who from './Who.svelte';

  /** All that the table knows of one character. */
  const { id }: { id: string } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const player = $derived(game.players[id]);
  const sheet = $derived(player?.sheet);
</script>

<section class="panel stack" aria-label="Profile">
  <div>
    <h3><Who {id} /></h3>
    {#if sheet?.full_name}<p><i>{sheet.full_name}</i></p>{/if}
    <p class="quiet">
      {player ? `${player.title ?? 'Of the cell'}, played by ${player.name}` : game.recurring[id]?.text}
    </p>
  </div>
  {#if sheet?.desire}<p><span class="label">Desire</span> {sheet.desire}</p>{/if}
  {#if sheet?.pole}<p><span class="label">Poles</span> {sheet.pole} <i class="quiet">or</i> {sheet.counterpole}</p>{/if}
  {#each game.wants.filter((it) => (player ? it.player : it.from) === id) as it (it.player + it.from)}
    <p>
      <span class="label">{player ? 'From' : 'Asked by'}</span>
      <Who id={player ? it.from : it.player} />: {it.want}
      {#if it.obstacle}<br /><i class="quiet">Why not: {it.obstacle}</i>{/if}
    </p>
  {/each}
  {#each game.pasts.filter(({ between }) => between.includes(id)) as { number, between, text } (number)}
    <p>
      <span class="label">Past with</span>
      {#each between.filter((other) => other !== id) as other (other)}<span class="with">
          <Who id={other} />
        </span>{/each}
      {text}
    </p>
  {/each}
</section>

<style>
  h3 {
    font-size: 1.3em;
  }
  h3 :global(bdi) {
    white-space: normal;
  }
  .with {
    margin-right: 0.3em;
  }
</style>
