<script lang="ts">
  import { Draft } from '../../../api/draft.svelte';
  import type { Sanction } from '../../../api/generated';
  import { counted } from '../../../api/words';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { playerOf, useGame, useSender } from '../game';
  import PlayerPicker from '../parts/PlayerPicker.svelte';
  import { useSheets } from '../sheets/sheets.svelte';

  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const draft = new Draft('sanction', () => ({ player: '', reason: '', grapes: 1 }));
  sheets.keepOpenFor(draft);
  const form = $derived(draft.value);
  const player = $derived(live.state.players[form.player]);

  function pass(sanction?: Sanction): Promise<boolean> {
    return sender.send(
      sanction ? { type: 'sanction', sanction, ...form } : { type: 'eliminate', player: form.player },
      { draft },
    );
  }

  function putOut(answer: string, sanction?: Sanction): void {
    const reason = 'All their units leave the floor.';
    sheets.elimination = { player: form.player, reason, answer, act: () => pass(sanction) };
  }
</script>

{#if !sheets.elimination}<Sheet title="Sanction a player" onclose={sheets.close}>
    <PlayerPicker
      label="The player"
      chosen={[form.player]}
      onpick={(id: string) => (form.player = id)}
      offers={(id: string) => !playerOf(live.state, id).out}
    />
    <label>
      <span>
        The offence {#if player}<span class="quiet">
            · {counted(player.warnings, 'warning')} so far
          </span>{/if}
      </span>
      <input bind:value={form.reason} maxlength="2000" placeholder="Eating the cavalry" />
    </label>
    <DraftStatus {draft} />
    <fieldset class="row" disabled={!player}>
      <button class="grow" onclick={() => pass('warn')}>Warn</button>
      <Stepper
        label="grapes"
        icon="grapes"
        min={1}
        value={form.grapes}
        onchange={(count: number) => (form.grapes = count)}
      />
      <button class="grow" onclick={() => pass('fine')}>Fine</button>
      <button class="grow red" onclick={() => putOut('Exclude them', 'exclude')}>Exclude</button>
    </fieldset>
    <button disabled={!player} onclick={() => putOut('They are out')}>No offence: they have fallen, or concede</button>
  </Sheet>{/if}
