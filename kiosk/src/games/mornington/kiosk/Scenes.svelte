<script lang="ts">
  import Cards from '../../../big-screen/Cards.svelte';
  import Quotations from '../../../big-screen/cards/Quotations.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import PictureAndText from '../../../big-screen/PictureAndText.svelte';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Thrown from '../../../ui/Thrown.svelte';
  import { laws, ruleGist, ruleOf, ruleTitle, useGame } from '../game';
  import Ballot from './Ballot.svelte';
  import Battle from './Battle.svelte';
  import Lessons from './Lessons.svelte';
  import type { Scene } from './script';
  import Unveiling from './Unveiling.svelte';

  /** Whatever covers the floor. */
  const { direction }: { direction: Direction<Scene> } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const quotations = $derived(
    laws(game)
      .filter(({ status }) => status !== 'open')
      .reverse()
      .map((rule) => ({
        heading: ruleTitle(rule),
        text: ruleGist(rule),
        player: 'player' in rule ? game.players[rule.player] : undefined,
        stamp: rule.status === 'adopted' ? undefined : rule.status,
      })),
  );
</script>

<Cards {direction}>
  {#snippet rules()}<Quotations
      title="The Book of Rules"
      {quotations}
      blank="No rule has been invented yet."
    />{/snippet}
  {#snippet primer()}<Lessons />{/snippet}
</Cards>

{#each direction.shot ? [direction.shot] : [] as { key, scene } (key)}
  {const rule = $derived('rule' in scene ? ruleOf(game, scene.rule) : undefined)}
  {#if scene.kind === 'battle'}
    <Battle battle={scene.battle} />
  {:else if scene.kind === 'clash'}
    {const player = $derived(game.players[scene.line.seat ?? ''])}
    <SceneFrame title="A battle" glow="#4d1830">
      <PictureAndText text={scene.line.text}>
        {#if player}<span style:font-size="10em"><Badge {player} bare /></span>{/if}
      </PictureAndText>
    </SceneFrame>
  {:else if scene.kind === 'countdown' && rule}
    <Ballot {rule} />
  {:else if scene.kind === 'unveiling' && rule}
    <Unveiling {rule} territory={scene.territory} told={scene.line.text} />
  {:else if scene.kind === 'dice'}
    {const { dice, player } = $derived(scene.cast)}
    {const roller = $derived(game.players[player])}
    <SceneFrame title="The dice are cast" glow="#17503c">
      <PictureAndText text="">
        {#snippet lead()}
          {#if roller}<Badge player={roller} /> throws{/if}
          <p class="display total">{dice.reduce((total, { face }) => total + face, 0)}</p>
        {/snippet}
        <div style:font-size="{12.5 / Math.ceil(Math.sqrt(dice.length))}em"><Thrown {dice} /></div>
      </PictureAndText>
    </SceneFrame>
  {/if}
{/each}

<style>
  .total {
    font-size: 5.5em;
  }
</style>
