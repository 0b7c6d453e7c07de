<script lang="ts">
  import { untrack } from 'svelte';
  import type { Listing } from '../../api/generated';
  import Badge from '../../ui/Badge.svelte';
  import PadHealth from './PadHealth.svelte';
  import { Pairing } from './pairing.svelte';
  import Prompt from './Prompt.svelte';

  const { token, game }: { token: string; game: Listing } = $props();
  const pairing = new Pairing(untrack(() => token));
  const list = $derived(pairing.pads.value);
  const invited = $derived(game.seats.find(({ id }) => id === list?.pairing?.seat));
  const padless = $derived(game.seats.filter(({ id, out }) => !out && !pairing.padOf(id)?.port).map(({ id }) => id));
  const hasSpare = $derived(pairing.spares.length > 0);
</script>

{#if list}
  <section class="panel stack" aria-labelledby="pads">
    <header class="row">
      <h2 id="pads" class="grow">Dice pads</h2>
      {#if list.game === game.id && hasSpare && padless.length > 1 && !invited}
        <button class="gold" onclick={() => pairing.invite(padless)}>Pair all in turn</button>
      {/if}
    </header>
    {#each list.faults as fault (fault)}<p class="fault">{fault}</p>{/each}
    {#if list.game !== game.id}
      <p class="quiet">The pads go with the veto buttons, which this game does not have.</p>
    {:else if list.pads.length === 0}
      <p class="quiet">None is plugged in, and none is needed. A pad shows here as soon as it is on the hub's USB.</p>
    {:else}
      {#if invited}
        <Prompt device="pad" name={invited.name}>
          <span class="quiet">{list.pairing?.seconds_left} s</span>
          {#if pairing.round.length > 1}
            <button onclick={() => pairing.invite(pairing.round.slice(1))}>Skip</button>
          {/if}
          <button onclick={() => pairing.invite([])}>Cancel</button>
        </Prompt>
      {/if}
      <ul aria-label="Players">
        {#each game.seats as { id, name }, seat (id)}
          {const pad = $derived(pairing.padOf(id))}
          <li class={['strip', { invited: id === invited?.id }]}>
            <p>
              <Badge player={{ seat, name }} />
              {#if pad}<PadHealth {pad} />{:else}<span class="quiet">No pad</span>{/if}
            </p>
            {#if !pad || (pad.state !== 'ready' && hasSpare)}
              <button
                aria-label={pad ? `Replace the pad of ${name}` : `Pair ${name}`}
                disabled={!hasSpare}
                onclick={() => pairing.invite([id])}
              >
                {pad ? 'Replace' : 'Pair'}
              </button>
            {/if}
            {#if pad}<button aria-label="Unpair {name}" onclick={() => pairing.unpair(pad)}>Unpair</button>{/if}
          </li>
        {/each}
      </ul>
      {#if hasSpare}
        <h3 id="spare-pads">Spare pads</h3>
        <ul aria-labelledby="spare-pads">
          {#each pairing.spares as pad (pad.id)}<li class="strip"><p><PadHealth {pad} /></p></li>{/each}
        </ul>
      {:else if padless.length > 0}
        <p class="quiet">No pad is spare. To give a player one, plug in another or unpair somebody's.</p>
      {/if}
    {/if}
  </section>
{/if}

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(19rem, 100%), 1fr));
    gap: 0.4rem;
  }
  li {
    gap: 0.4rem;
    padding: 0.45rem 0.6rem;
    border: 1px solid transparent;
    border-radius: var(--round);
    background: var(--night);
  }
  li p {
    display: grid;
    flex: 1;
  }
  .invited {
    border-color: var(--gold);
  }
</style>
