<script lang="ts">
  import Primer from '../../../big-screen/cards/Primer.svelte';
  import Thrown from '../../../ui/Thrown.svelte';
  import { useGame } from '../game';
  import Coin from '../parts/Coin.svelte';
  import Portrait from '../parts/Portrait.svelte';

  const live = useGame();
  const { queen, options } = $derived(live.state);
  const lessons = $derived([
    {
      heading: 'A royal hand to win',
      text: `Each of these courtiers means to marry ${queen.name}. Some will be executed instead.`,
      picture: serene,
    },
    {
      heading: 'Poetry is money',
      text: `Everybody writes a ${options.form} as they play. Each line earns coins, and a figure of speech earns more.`,
      picture: coins,
    },
    {
      heading: 'Argue, then roll',
      text: 'Coins back an argument on one of eight subjects. The dice say which of them finds favour.',
      picture: dice,
    },
    {
      heading: 'Beware of Caprice',
      text: `On a 2, 7 or 12, ${queen.name} turns on somebody. A courtier with nothing left is exiled.`,
      picture: furious,
    },
    {
      heading: 'You have a part',
      text: 'Scan the code to cheer a poet, and to foretell the Consort.',
      picture: pleased,
    },
  ]);
</script>

{#snippet serene()}<span><Portrait temper="serene" /></span>{/snippet}
{#snippet furious()}<span><Portrait temper="furious" /></span>{/snippet}
{#snippet pleased()}<span><Portrait temper="pleased" /></span>{/snippet}
{#snippet coins()}<div><Coin currency="low" /><Coin currency="high" /></div>{/snippet}
{#snippet dice()}<div><Thrown dice={[5, 3].map((face) => ({ face, sides: 6 }))} /></div>{/snippet}

<Primer {lessons} />

<style>
  span {
    font-size: 13em;
  }
  div {
    font-size: 6.5em;
  }
</style>
