<script lang="ts">
  import type { RuleView } from '../../../api/generated';
  import Photo from '../../../big-screen/Photo.svelte';
  import PictureAndText from '../../../big-screen/PictureAndText.svelte';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { ruleTitle, territoryOf, useGame } from '../game';
  import { photoOf } from './invention';

  const { rule, territory, told }: { rule: RuleView; territory: string; told: string } = $props();
  const live = useGame();
  const photo = $derived(photoOf(live, rule.number));
  const manager = $derived(territoryOf(live.state, territory).plant?.manager);
  const isFruit = $derived(rule.status === 'vetoed' || rule.status === 'struck');
</script>

<SceneFrame title="Behold: {ruleTitle(rule)}" glow="#1d4468">
  <PictureAndText text={[told, !isFruit && rule.text].filter(Boolean).join(' ')}>
    {#snippet lead()}
      <p class="display">
        {isFruit ? `Alas, it is only ${rule.design?.fallback ?? 'fruit'}` : `Strength ${rule.design?.strength ?? ''}`}
      </p>
      {#if rule.status === 'open'}<p class="quiet">Its design is still before the hall.</p>{/if}
      {#if manager}<p class="one-line">Built by <b>{manager}</b></p>{/if}
    {/snippet}
    <div class="stand">
      {#if photo === undefined}
        <span><Icon name={(isFruit && rule.design?.fallback) || 'lego'} /></span>
      {:else}
        <Photo {photo} alt={ruleTitle(rule)} size={14} />
      {/if}
      <i></i><i></i>
    </div>
  </PictureAndText>
</SceneFrame>

<style>
  .stand {
    position: relative;
    display: grid;
    place-content: center;
    width: 14em;
    height: 14em;
    overflow: hidden;
    border-radius: 0.3em;
    background: radial-gradient(closest-side, #ffe6a366, transparent);
  }
  span {
    font-size: 8.5em;
    line-height: 1;
  }
  i {
    position: absolute;
    inset: 0 50% 0 0;
    background: repeating-linear-gradient(to right, #7a0d14, #c2221c 0.7em, #7a0d14 1.4em);
    transform: translate(-100%);
    animation: drawn 1.4s 0.6s ease-in-out backwards;
  }
  i + i {
    inset: 0 0 0 50%;
    transform: translate(100%);
  }
  @keyframes drawn {
    from {
      transform: translate(0);
    }
  }
</style>
