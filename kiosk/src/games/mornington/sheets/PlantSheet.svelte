<script lang="ts">
  import { untrack } from 'svelte';
  import { Draft } from '../../../api/draft.svelte';
  import type { Kind, MorningtonView, Plant } from '../../../api/generated';
  import { attempt } from '../../../api/notice.svelte';
  import { request } from '../../../api/request';
  import type { Seen } from '../../../api/saw';
  import DraftStatus from '../../../ui/DraftStatus.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import Stepper from '../../../ui/Stepper.svelte';
  import { kinds, labelOf, ruleOf, territoryOf, useGame, useSender } from '../game';
  import Book from '../parts/Book.svelte';
  import { useSheets } from './sheets.svelte';

  const props: { player: string; at: string } = $props();
  const { player, at } = untrack(() => ({ ...props }));
  const [live, sender, sheets] = [useGame(), useSender(), useSheets()];
  const { plant, holder } = $derived(territoryOf(live.state, at));
  const rule = $derived(ruleOf(live.state, plant?.rule));
  const volunteers = $derived(live.show?.volunteers ?? 0);
  const manager = new Draft(`manager ${at}`, () => '');
  // Its manager may have named it from their own phone.
  const design = new Draft(`design ${at}`, () => ({
    name: live.show?.commissions[at]?.work ?? '',
    strength: 3,
    fallback: 'infantry' as Kind,
  }));
  sheets.keepOpenFor(design, manager);
  const title = $derived(`The plant in ${labelOf(live.state, at)}`);
  const saw = (seen: Seen<Plant>): Seen<MorningtonView> => ({
    territories: { [at]: { holder, plant: { built: false, ...seen } } },
  });

  live.followShow();

  function summon(): Promise<void> {
    const body = { commission: at, saw: saw({ manager: plant?.manager ?? null }) };
    return attempt(() => request(`/games/${live.id}/summons`, { token: live.pass?.token, body }));
  }

  function appoint(): void {
    const how = { draft: manager, saw: saw({ manager: plant?.manager ?? null }) };
    void sender.enter({ type: 'appoint', player, at, manager: manager.value }, how);
  }

  function propose(): void {
    void sender.enter({ type: 'design', player, at, ...design.value }, { draft: design, saw: saw({ rule: null }) });
  }

  function build(): void {
    void sender.enter({ type: 'build', player, at }, { draft: design, saw: saw({ rule: rule?.number }) });
  }
</script>

<Sheet {title} onclose={sheets.close}>
  {#if volunteers > 0}
    <button class={{ gold: !plant?.manager }} onclick={summon}>Call up a volunteer ({volunteers} waiting)</button>
  {/if}
  <form class="columns" onsubmit={appoint}>
    <label>
      Plant Manager <input
        bind:value={manager.value}
        placeholder={plant?.manager ?? 'A spectator'}
        maxlength="120"
        required
      />
    </label>
    <button>{plant?.manager ? 'Replace' : 'Appoint'}</button>
  </form>
  <DraftStatus draft={manager} />
  {#if plant?.built}
    <p role="status"><b>It has built its unit.</b></p>
  {:else if rule}
    <Book rules={[rule]} />
    <button class="gold" onclick={build}>It is built</button>
  {:else}
    <form class="stack" onsubmit={propose}>
      <label>
        What it will build <input
          bind:value={design.value.name}
          placeholder="The Siege Teapot"
          maxlength="120"
          required
        />
      </label>
      <div class="columns">
        <Stepper
          label="Strength"
          value={design.value.strength}
          onchange={(strength: number) => (design.value.strength = strength)}
        />
        <label>
          If vetoed, it is
          <select bind:value={design.value.fallback}>
            {#each kinds as kind (kind)}<option>{kind}</option>{/each}
          </select>
        </label>
      </div>
      <DraftStatus draft={design}>
        {#snippet theirs({ name }: { name: string })}<p>Its manager calls it “{name}”.</p>{/snippet}
      </DraftStatus>
      <button class="gold">Propose the unit</button>
    </form>
  {/if}
</Sheet>
