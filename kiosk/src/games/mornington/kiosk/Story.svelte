<script lang="ts">
  import type { Line } from '../../../api/generated';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import Voice from '../../../big-screen/Voice.svelte';
  import Badge from '../../../ui/Badge.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import Thrown from '../../../ui/Thrown.svelte';
  import { labelOf, openRules, playerOf, ruleOf, useGame } from '../game';
  import OwedDice from '../parts/OwedDice.svelte';
  import Ballot from './Ballot.svelte';
  import Band from './Band.svelte';
  import Battle from './Battle.svelte';
  import { beatOf, type Scene } from './script.svelte';
  import Unveiling from './Unveiling.svelte';

  /** The map tells of these, or they are too small for the hall. */
  const UNTOLD = ['move', 'buy', 'request', 'census', 'proposal', 'window'];

  /** One story at a time: a cut, else an open rule, else dice that are owed, else the commentary. */
  const { direction }: { direction: Direction<Scene> } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const scene = $derived(direction.scene?.kind === 'victory' ? undefined : direction.scene);
  const open = $derived(openRules(game));
  const ballot = $derived(scene ? ruleOf(game, scene.kind === 'countdown' ? scene.rule : undefined) : open[0]);
  const owing = $derived(game.calls.flatMap((call) => call.owed.map((owed) => ({ call, owed }))));
  const isCovered = $derived(!!(scene ?? ballot) || owing.length > 0);
  const beat = $derived(beatOf(direction, live.now) ?? 0);
  /** The last line that was cut to is not told a second time. */
  let told = $state.raw<Line>();
  $effect.pre(() => {
    if (scene && scene.kind !== 'countdown') told = 'line' in scene ? scene.line : scene.action.line;
  });
  const isNews = ({ kind, seq }: Line): boolean => live.isReplay || (!UNTOLD.includes(kind) && seq > (told?.seq ?? 0));
</script>

{#snippet shield(id: string | null | undefined)}
  {#if id}<Badge player={playerOf(game, id)} bare />{:else}<Icon name="hat" />{/if}
{/snippet}

<div class={['voice', { isCovered }]}>
  <Voice
    otherwise="Apples are infantry, oranges cavalry and bananas artillery. Any player may invent a rule, and a pepper will veto it."
    {isNews}
    {isCovered}
    isSilent={open.length > 0}
  />
</div>
{#if ballot}
  {#key ballot.number}<Ballot rule={ballot} isCut={!!scene} />{/key}
{:else if !scene && owing.length > 0}
  <div class="owed strip cover framed">
    <div class="grow" style:font-size={owing.length > 1 ? '1.15em' : '1.9em'}>
      {#each owing.slice(0, 2) as { call, owed } (`${call.number} ${owed.player}`)}<OwedDice {call} {owed} />{/each}
    </div>
    {#each owing[0]?.call.cast ?? [] as { player, dice } (player)}
      <div class="rival strip">{@render shield(player)}<Thrown {dice} /></div>
    {/each}
  </div>
{/if}
{#key scene}
  {#if scene?.kind === 'battle' && scene.action.fight?.sums}
    <Battle battle={scene.action.fight.sums} {beat} />
  {:else if scene?.kind === 'battle' || scene?.kind === 'capture'}
    {const { line, to, fight } = $derived(scene.action)}
    {const prize = $derived(game.territories[to]?.plant ? 'A plant' : 'A home')}
    <Band title={fight ? `The battle for ${labelOf(game, to)}` : `${prize} is taken`} text={line.text} glow="#4d1830">
      <span class="large">{@render shield(fight ? fight.winner : line.seat)}</span>
    </Band>
  {:else if scene?.kind === 'unveiling'}
    {const rule = $derived(ruleOf(game, scene.rule))}
    {#if rule}<Unveiling {rule} territory={scene.action.to} told={scene.action.line.text} />{/if}
  {:else if scene?.kind === 'dice'}
    {const { dice } = $derived(scene.cast)}
    {const rows = $derived(Math.ceil(Math.sqrt(dice.length / 3)))}
    <Band title="The dice are cast" text={scene.line.text} glow="#17503c">
      <div style:font-size="{4.6 / rows}em" style:max-width="{4.2 * rows}em"><Thrown {dice} /></div>
    </Band>
  {/if}
{/key}
<!-- It is always there, so that a screen reader says each new cry. -->
<div aria-live="assertive">
  {#key scene}
    {#if scene?.kind === 'veto'}
      <Band title="Veto!" text={scene.line.text} glow="#b3160f" isCry><Icon name="peppers" /></Band>
    {:else if scene?.kind === 'fall'}
      <Band title="Fallen" text={scene.line.text} glow="#4b3a58" isCry>
        <span class="toppled">{@render shield(scene.line.seat)}</span>
      </Band>
    {:else if scene?.kind === 'last-call'}
      <Band title="Last call" text={scene.line.text} glow="#7d5416" isCry><Icon name="hat" /></Band>
    {/if}
  {/key}
</div>

<style>
  .voice {
    position: absolute;
    inset: 0;
    padding: 0.15em 0.5em;
    contain: strict;
    border: 0.035em solid var(--gold-deep);
    border-radius: 0.22em;
    font-size: 1.8em;
    background: var(--lacquer);
  }
  /* Captions go on, above whatever has the commentary's place. */
  .isCovered {
    inset: var(--captions, -4.2em) 0 auto;
    height: 1.5em;
    padding: 0;
    border: 0;
    font-size: 1.5em;
    background: none;
  }
  .isCovered :global(p) {
    padding: 0 0.4em;
    border-radius: 0.2em;
    background: #000;
  }
  .owed {
    gap: 0.3em;
    padding: 0 0.9em;
    border-color: var(--gold);
  }
  .rival {
    flex: none;
    gap: 0.3em;
    max-width: 40%;
    font-size: 2em;
  }
  .large {
    font-size: 4em;
  }
  .toppled {
    transform: rotate(14deg);
  }
</style>
