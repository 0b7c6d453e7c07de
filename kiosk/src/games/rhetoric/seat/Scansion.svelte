<script lang="ts">
  import type { Ending, LineAdvice } from '../../../api/generated';
  import { counted } from '../../../api/words';

  /** What the hub hears in a line: a mark over each syllable, then anything worth mending. */
  const { advice, ending }: { advice: LineAdvice; ending: Ending } = $props();
  const { scansion } = $derived(advice);
  const notes: [boolean, string][] = $derived.by(() => {
    const count = `${counted(scansion.syllables, 'syllable')}.`;
    const notes: [boolean, string][] = [[scansion.fits, `${count} ${scansion.advice ?? 'It scans.'}`]];
    const word = ending.word ? `“${ending.word}”` : `a rhyme for “${ending.rhymes_with ?? ''}”`;
    const { ends_well: ends, holds_word: holds } = advice;
    if (ends !== null) notes.push([ends, `${ends ? 'It ends' : 'It should end'} on ${word}.`]);
    if (holds !== null) notes.push([holds, `${holds ? 'It holds' : 'It should hold'} “${ending.within ?? ''}”.`]);
    return notes;
  });
</script>

<p class="words" aria-hidden="true">
  {#each scansion.words as { text, beats }, index (index)}
    <span class={['word', { stumbles: beats.some(({ stumbles }) => stumbles) }]}>
      <span class="beats strip">
        {#each beats as beat, index (index)}<i class={{ stressed: beat.stressed, stumbles: beat.stumbles }}></i>{/each}
      </span>
      <span class="verse">{text}</span>
    </span>
  {/each}
</p>
<ul>
  {#each notes as [isGood, note], index (index)}<li class={{ good: isGood }}>{note}</li>{/each}
</ul>

<style>
  .words {
    display: flex;
    flex-wrap: wrap;
    gap: 0.15em 0.3em;
  }
  .beats {
    justify-content: space-around;
    gap: 0.15em;
    height: 0.6em;
  }
  i {
    flex: none;
    width: 0.42em;
    height: 0.42em;
    border: 0.09em solid;
    border-radius: 50%;
  }
  .stressed {
    width: 0.56em;
    height: 0.56em;
    background: currentColor;
  }
  .stumbles {
    color: #b3141b;
  }
  .stumbles > .verse {
    text-decoration: underline wavy;
  }
  ul {
    font-size: 0.9em;
    line-height: 1.2;
  }
  li {
    color: var(--sepia);
  }
  .good {
    font-weight: 800;
    color: #1d6130;
  }
  li::before {
    content: '· ' / '';
  }
  .good::before {
    content: '✓ ' / '';
  }
</style>
