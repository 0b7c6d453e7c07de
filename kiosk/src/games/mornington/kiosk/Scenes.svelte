<script lang="ts">
  import Cards from '../../../big-screen/Cards.svelte';
  import Quotations from '../../../big-screen/cards/Quotations.svelte';
  import type { Direction } from '../../../big-screen/direction.svelte';
  import { laws, ruleGist, ruleTitle, useGame } from '../game';
  import Lessons from './Lessons.svelte';
  import type { Scene } from './script.svelte';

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
