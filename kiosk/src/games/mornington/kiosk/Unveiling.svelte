<script lang="ts">
  import type { RuleView } from '../../../api/generated';
  import Photo from '../../../big-screen/Photo.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { ruleTitle, territoryOf, useGame, withStop } from '../game';
  import Band from './Band.svelte';
  import { photoOf } from './invention';

  const { rule, territory, told }: { rule: RuleView; territory: string; told: string } = $props();
  const live = useGame();
  const photo = $derived(photoOf(live, rule.number));
  const manager = $derived(territoryOf(live.state, territory).plant?.manager);
  const isFruit = $derived(rule.status === 'vetoed' || rule.status === 'struck');
  const notes = $derived([
    !isFruit && rule.text && withStop(rule.text),
    manager && `Built by ${withStop(manager)}`,
    rule.status === 'open' && 'Its design is still before the hall.',
  ]);
</script>

<Band title="Behold: {ruleTitle(rule)}" text={[told, ...notes].filter(Boolean).join(' ')} glow="#1d4468">
  {#snippet aside()}
    <b>
      {isFruit ? `Alas, it is only ${rule.design?.fallback ?? 'fruit'}` : `Strength ${rule.design?.strength ?? ''}`}
    </b>
  {/snippet}
  <div class="stand">
    {#if photo === undefined}
      <span><Icon name={(isFruit && rule.design?.fallback) || 'lego'} /></span>
    {:else}
      <Photo {photo} alt={ruleTitle(rule)} size={6.4} />
    {/if}
    <i></i><i></i>
  </div>
</Band>

<style>
  b {
    flex: none;
    font-size: 1.3em;
  }
  .stand {
    position: relative;
    display: grid;
    place-content: center;
    width: 6.4em;
    height: 6.4em;
    overflow: hidden;
    border-radius: 0.3em;
    background: radial-gradient(closest-side, #ffe6a366, transparent);
  }
  span {
    font-size: 4.2em;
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
