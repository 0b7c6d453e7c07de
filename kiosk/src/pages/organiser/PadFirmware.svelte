<script lang="ts">
  import type { FlashOrder, FlashTarget, FlashTargets } from '../../api/generated';
  import { Polled } from '../../api/polled.svelte';
  import { explain, request } from '../../api/request';
  import Sheet from '../../ui/Sheet.svelte';
  import PadHealth from './PadHealth.svelte';

  const timeout = 60_000;

  const { token }: { token: string } = $props();
  const list = new Polled<FlashTargets>('/pads/flashing', () => token, 1000);
  let chosen = $state.raw<FlashTarget>();
  let flashing = $state.raw<FlashTarget>();
  let outcome = $state.raw<{ text: string; isGood: boolean }>();
  const keyOf = ({ socket, pad }: FlashTarget): string => `${socket} ${pad?.id}`;
  /** The question follows the pad, which may be called on to roll, or pulled out, while it is open. */
  const asked = $derived(list.value?.targets.find((target) => chosen && keyOf(target) === keyOf(chosen)));
  /** A pad leaves the list as it restarts, so its row is kept until the flashing ends. */
  const targets = $derived(flashing ? [flashing] : (list.value?.targets ?? []));

  $effect(() => {
    if (!asked) chosen = undefined;
  });

  function nameOf({ pad }: FlashTarget): string {
    if (!pad) return 'Pico awaiting firmware';
    return pad.player ? `${pad.player}’s pad` : `Spare pad ${pad.id.slice(-4)}`;
  }

  async function flash(target: FlashTarget): Promise<void> {
    [flashing, chosen, outcome] = [target, undefined, undefined];
    const body: FlashOrder = { socket: target.socket, pad: target.pad?.id ?? null, interrupt: target.has_roll };
    outcome = await request('/pads/flashing', { token, body, timeout }).then(
      () => ({ text: 'Flashed. The pad has restarted.', isGood: true }),
      (error: unknown) => ({ text: `${nameOf(target)}: ${explain(error)}`, isGood: false }),
    );
    await list.refresh();
    flashing = undefined;
  }
</script>

{#if list.value}
  <section class="panel stack" aria-labelledby="pad-firmware">
    <h2 id="pad-firmware">Flash a dice pad</h2>
    {#if list.value.fault}
      <p class="quiet">{list.value.fault}</p>
    {:else}
      <p class="quiet">
        Plug a pad into the hub to give it this hub’s firmware. For a new Pico (not a Pico 2), or a pad with firmware
        from the first release, hold the Pico’s white BOOTSEL button while you plug it in.
      </p>
      {#each targets as target (keyOf(target))}
        <div class="strip">
          <p>
            <b><bdi>{nameOf(target)}</bdi></b>
            {#if flashing}
              <span>Flashing. Leave it plugged in…</span>
            {:else if target.pad}
              <PadHealth pad={target.pad} />
            {:else}
              <small class="quiet">USB socket {target.socket}</small>
            {/if}
          </p>
          <button
            class={{ gold: !target.pad }}
            aria-label="Flash {nameOf(target)}"
            disabled={!!flashing}
            onclick={() => (chosen = target)}
          >
            Flash
          </button>
        </div>
      {:else}
        <p>Nothing to flash is plugged in.</p>
      {/each}
      <p class={outcome?.isGood ? 'good' : 'fault'} role="status">{outcome?.text}</p>
    {/if}
  </section>
{/if}
{#if asked}
  <Sheet
    title="Flash {asked.pad?.player ? nameOf(asked) : asked.pad ? 'this pad' : 'this Pico'}?"
    onclose={() => (chosen = undefined)}
  >
    <p>
      {asked.pad
        ? 'It cannot roll or veto for some seconds, and stays paired if it has a player.'
        : 'Any program that is on it now will be replaced.'}
    </p>
    {#if asked.has_roll}
      <p class="fault" role="alert">It has a roll to make now. That roll will go on without the pad.</p>
    {/if}
    <button class={asked.has_roll ? 'red' : 'gold'} onclick={() => flash(asked)}>
      {asked.has_roll ? 'Interrupt the roll and flash' : 'Flash now'}
    </button>
  </Sheet>
{/if}

<style>
  .strip {
    padding: 0.5rem 0.7rem;
    border: 1px solid var(--edge);
    border-radius: 0.5rem;
  }
  .strip p {
    display: grid;
    flex: 1;
  }
  [role='status']:empty {
    position: absolute;
  }
</style>
