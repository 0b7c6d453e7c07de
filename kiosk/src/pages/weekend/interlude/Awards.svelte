<script lang="ts">
  import type { Award } from '../../../api/generated';
  import Fitted from '../../../ui/Fitted.svelte';
  import Hat from '../../../ui/Hat.svelte';
  import { Beat } from './beat.svelte';
  import Spotlight from './Spotlight.svelte';

  /** The last award stays for this many beats more. */
  const ENCORE = 3;

  const { awards }: { awards: Award[] } = $props();
  const beat = new Beat(6);
  const current = $derived(Math.min(awards.length - 1, beat.count % (awards.length + ENCORE)));
  const names = ({ winners }: Award): string => new Intl.ListFormat('en-GB').format(winners);
</script>

<Spotlight title="The awards" items={awards} {current}>
  {#snippet large(award: Award)}
    <Hat size="6em" />
    <p class="title">{award.title}</p>
    <p class="display name"><Fitted text={names(award)} /></p>
    <p class="quiet reason one-line">{award.reason}</p>
  {/snippet}
  {#snippet small(award: Award, index: number)}
    <p class="listed one-line">{award.title}</p>
    <p class="one-line winners"><b>{index <= beat.count ? names(award) : '…'}</b></p>
  {/snippet}
</Spotlight>

<style>
  .title {
    font-size: 2.2em;
    font-weight: 800;
  }
  .name {
    height: 2.3em;
    font-size: 3.6em;
  }
  .reason {
    font-size: 1.7em;
  }
  .listed {
    font-size: 0.7em;
    line-height: 1.1;
  }
  .winners {
    font-size: 0.9em;
    line-height: 1.15;
  }
</style>
