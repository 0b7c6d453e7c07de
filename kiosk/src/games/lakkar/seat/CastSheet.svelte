<script lang="ts">
  import type { LakkarOffers, LakkarScene } from '../../../api/generated';
  import { Optimistic } from '../../../api/optimistic.svelte';
  import { exactly } from '../../../api/saw';
  import Sheet from '../../../ui/Sheet.svelte';
  import { toggled } from '../../../ui/toggled';
  import { characters, nameOf, useGame } from '../game';
  import { useSender } from '../sender';
  import CharacterPicker from './CharacterPicker.svelte';

  interface Props {
    who: string;
    offers: LakkarOffers;
    scene: LakkarScene;
    onclose: () => void;
  }

  const { who, offers, scene, onclose }: Props = $props();
  const live = useGame();
  const sender = useSender();
  const cast = new Optimistic(() => scene.cast);
  let picked = $state<string>();
  const petitioner = $derived(offers.petitioners.find((id) => id === picked) ?? offers.petitioners[0]);

  async function ask(granter: string): Promise<void> {
    if (!petitioner) return;
    const words = `${nameOf(live.state, petitioner)} asks ${nameOf(live.state, granter)}`;
    if (await sender.play(who, { type: 'petition', petitioner, granter }, { words })) onclose();
  }

  function recast(id: string): void {
    const next = toggled(cast.value, id);
    const words = `${next.includes(id) ? 'Bring in' : 'Let out'} ${nameOf(live.state, id)}`;
    void cast.change(next, (was) =>
      sender.sendAs(
        who,
        { type: 'recast', cast: next },
        { saw: { scene: { at: scene.at, cast: exactly(was) } }, words },
      ),
    );
  }
</script>

<Sheet title="Scene {scene.number}" {onclose}>
  {#if offers.recast}
    <CharacterPicker
      label="Who is there"
      ids={characters(live.state).filter((id) => scene.cast.includes(id) || !live.state.players[id]?.away)}
      chosen={cast.value}
      onpick={recast}
    />
  {/if}
  {#if petitioner}
    <CharacterPicker
      label="Who asks"
      ids={offers.petitioners}
      chosen={[petitioner]}
      onpick={(id: string) => (picked = id)}
    />
    <CharacterPicker label="Whom" ids={scene.cast.filter((id) => id !== petitioner)} chosen={[]} onpick={ask} />
  {/if}
</Sheet>
