<script lang="ts">
  import Primer from '../../../big-screen/cards/Primer.svelte';
  import Icon from '../../../ui/Icon.svelte';
  import { kinds } from '../game';

  const lessons = [
    {
      heading: 'An empire is at stake',
      text: 'The tape on the floor marks out territories. Everybody moves at once, and the last one with an army wins.',
      picture: hat,
    },
    {
      heading: 'The fruit is an army',
      text: 'Taking new land earns grapes, and grapes buy more fruit.',
      picture: army,
    },
    {
      heading: 'Battles are sums',
      text: 'Count each side’s fruit, and add its bonuses. The smaller number leaves the floor.',
      picture: battle,
    },
    {
      heading: 'The rules are made up',
      text: 'Any player may announce a new rule. It is law within seconds, unless a rival spends a pepper to veto it.',
      picture: pepper,
    },
    {
      heading: 'You have a part',
      text: 'Scan the code to cheer, to foretell the winner, or to build a new unit out of Lego.',
      picture: lego,
    },
  ];
</script>

{#snippet hat()}<span class="large"><Icon name="hat" /></span>{/snippet}
{#snippet pepper()}<span class="large"><Icon name="peppers" /></span>{/snippet}
{#snippet lego()}<span class="large"><Icon name="lego" /></span>{/snippet}
{#snippet army()}
  <ul>
    {#each kinds as kind (kind)}<li class="display strip"><span><Icon name={kind} /></span> {kind}</li>{/each}
  </ul>
{/snippet}
{#snippet battle()}
  <p>
    {#each kinds as kind (kind)}<Icon name={kind} />{/each}
  </p>
  <b class="display">beats</b>
  <p><Icon name="infantry" /><Icon name="infantry" /></p>
{/snippet}

<Primer {lessons} />

<style>
  .large {
    font-size: 10em;
    line-height: 1;
  }
  li {
    gap: 0.4em;
    font-size: 1.7em;
  }
  li span,
  b {
    font-size: 2.1em;
  }
  p {
    width: 100%;
    font-size: 3.8em;
    text-align: center;
  }
</style>
