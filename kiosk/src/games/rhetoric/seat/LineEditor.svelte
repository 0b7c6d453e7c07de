<script lang="ts">
  import { Debounced } from '../../../api/debounced.svelte';
  import type { Ending, LineAdvice, LineInProgress } from '../../../api/generated';
  import { api } from '../../../api/request';
  import { hasScreenKeyboard } from '../../../ui/focus';
  import SpeakButton from '../../../ui/speech/SpeakButton.svelte';
  import Figures from './Figures.svelte';
  import Scansion from './Scansion.svelte';
  import type { Seat } from './seat';

  /** Where a seat drafts its coming lines, at any time and in private. */
  const { seat }: { seat: Seat } = $props();
  /** A latecomer's poem lacks the verses that they missed. */
  const firstScene = $derived(seat.courtier.poem[0]?.scene ?? seat.live.state.scene);
  const poemLength = $derived(seat.live.state.verses.slice(firstScene - 1).reduce((lines, verse) => lines + verse, 0));
  const endings: Ending[] = $derived(seat.courtier.endings.length > 0 ? seat.courtier.endings : [{}]);
  let chosen = $state(0);
  const line = $derived(chosen >= seat.nextLine && chosen < seat.nextLine + endings.length ? chosen : seat.nextLine);
  const ending = $derived(endings[line - seat.nextLine] ?? {});
  const text = $derived(seat.drafts.of(line).text);
  const before = $derived(seat.courtier.poem[line - 2]?.text ?? seat.drafts.of(line - 1).text);

  const advice = new Debounced<LineAdvice>(() => {
    const body: LineInProgress = { text, ...ending };
    return text.trim() ? () => api('/verse/advice', { token: seat.live.pass?.token, body }) : undefined;
  });
</script>

{#if seat.nextLine <= poemLength}
  <section class="parchment" aria-label="Your next line">
    {#if endings.length > 1}
      <div class="coming" role="group" aria-label="Lines to draft">
        {#each endings as { word }, index (index)}
          {const number = $derived(seat.nextLine + index)}
          <button aria-pressed={number === line} onclick={() => (chosen = number)}>
            <span class="unseen">Line</span>
            {number} <span class="verse one-line">{word ?? '…'}</span>
          </button>
        {/each}
      </div>
    {/if}
    {#if before}<p class="verse quiet one-line">{before}</p>{/if}
    <label>
      <span>
        <b>Line {line}</b>
        {#if ending.within}holds <b class="word verse">{ending.within}</b> and{/if}
        {#if ending.word}
          ends on <b class="word verse">{ending.word}</b>
        {:else if ending.rhymes_with}
          rhymes with <b class="word verse">{ending.rhymes_with}</b>
        {/if}
        {#if text}<small class="quiet">· kept on this device</small>{/if}
      </span>
      <textarea
        id="line-editor"
        class="verse"
        rows="2"
        maxlength="300"
        enterkeyhint="done"
        placeholder="Ten syllables, five beats"
        value={text}
        oninput={({ currentTarget }) => seat.drafts.change(line, { text: currentTarget.value })}
        onkeydown={(event) => {
          if (event.key !== 'Enter' || event.isComposing) return;
          event.preventDefault();
          if (hasScreenKeyboard()) event.currentTarget.blur();
        }}></textarea>
    </label>
    {#key line}
      <SpeakButton
        label={text.trim() ? 'Say it afresh' : 'Say the line'}
        path="/games/{seat.live.id}/transcript"
        token={seat.live.pass?.token}
        onheard={(heard: string) => seat.drafts.change(line, { text: heard.slice(0, 300) })}
      />
    {/key}
    {#if advice.value}<Scansion advice={advice.value} {ending} />{/if}
    <Figures {seat} {line} heard={advice.value?.figures ?? []} />
    {#if seat.offers.write && line === seat.nextLine && !text.trim() && seat.live.state.options.cards !== 'paper'}
      <button onclick={() => seat.send({ type: 'write', claims: seat.drafts.of(line).claims })}>
        I wrote it on paper
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    gap: 0.35rem;
    padding: 0.5rem 0.6rem;
  }
  .coming {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25rem;
  }
  .coming button {
    flex: 1 1 4.5rem;
    padding-inline: 0.3rem;
  }
  .word {
    font-size: 1.5em;
    line-height: 1;
    color: var(--rubric);
  }
  textarea {
    resize: none;
  }
</style>
