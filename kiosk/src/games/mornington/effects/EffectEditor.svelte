<script lang="ts">
  import { Debounced, orFault } from '../../../api/debounced.svelte';
  import type { Effect, EffectPreview, MorningtonCommand, SentencePart } from '../../../api/generated';
  import { useSender } from '../game';

  interface Props {
    effect: Effect | undefined;
    player: string;
    /** The rule's words, and its number once it has one. */
    text: string;
    rule: number | undefined;
  }

  /** The hub reads the effect back as a sentence, and says what each part of it could be instead. */
  let { effect = $bindable(), player, text, rule }: Props = $props();
  const sender = useSender();
  /** The words for which a suggestion has been turned down. */
  let declined = $state<string>();
  const ask = async (command: MorningtonCommand): Promise<EffectPreview & { asked: Effect | undefined }> => ({
    ...(await sender.preview<EffectPreview>({ ...command, player })),
    asked: 'effect' in command ? command.effect : undefined,
  });
  const reading = new Debounced(() => {
    const about = { effect, text: effect || text === declined ? undefined : text };
    return orFault(ask, rule === undefined ? { type: 'propose', ...about } : { type: 'word', rule, ...about });
  });
  const { answer, fault } = $derived(reading.value ?? {});
  // A new reading has new parts, so it closes the choices of the old one.
  let tapped = $state.raw<SentencePart>();
  const opened = $derived([...(answer?.sentence ?? []), ...(answer?.extras ?? [])].find((part) => part === tapped));
  const isStale = $derived(JSON.stringify(answer?.asked) !== JSON.stringify(effect));
  const suggestion = $derived(answer?.asked ? undefined : answer?.effect);

  function choose(chosen: Effect | null): void {
    [effect, tapped, declined] = [chosen ?? undefined, undefined, chosen ? declined : text];
  }

  const reveal = (list: HTMLElement): void => list.scrollIntoView({ block: 'nearest' });
</script>

{#snippet tappable(part: SentencePart, label: string)}
  <button
    type="button"
    aria-expanded={opened === part}
    disabled={isStale}
    onclick={() => (tapped = opened === part ? undefined : part)}
  >
    {label}
  </button>
{/snippet}

<section class={['stack', { suggestion }]} aria-label="Its effect">
  {#if answer?.effect}
    <p class="strip">
      <small class="quiet grow">The hub {suggestion ? 'suggests' : 'applies'} this. Tap a part to change it.</small>
      {#if suggestion}
        <button type="button" class="gold" disabled={isStale} onclick={() => choose(suggestion)}>Accept</button>
      {/if}
    </p>
    <p class="sentence">
      {#each answer.sentence as part, index (index)}
        {const words = $derived(part.text.replace(/^, ?/, ''))}
        {#if part.choices.length > 0}{@render tappable(part, words)}{:else if words}<span>{words}</span>{/if}
      {/each}
    </p>
    {#if answer.caveat}<p class="fault">{answer.caveat}</p>{/if}
  {:else if fault}
    <p class="fault">{fault}</p>
  {:else}
    <small class="quiet">It has no effect for the hub to apply. The table can still play by it.</small>
  {/if}
  {#if !opened || answer?.extras.includes(opened)}
    <p class="extras">
      {#each answer?.extras ?? [] as part (part.text)}{@render tappable(part, part.text)}{/each}
    </p>
  {/if}
  {#if opened}
    {#key opened}
      <div class="choices" role="group" aria-label="Choices" {@attach reveal}>
        {#each opened.choices as choice (choice.text)}
          <button type="button" onclick={() => choose(choice.effect)}>{choice.text}</button>
        {/each}
      </div>
    {/key}
  {/if}
</section>

<style>
  section {
    gap: 0.4rem;
    padding: 0.5rem;
    border: 1px solid var(--edge);
    border-radius: var(--round);
    background: #00000038;
  }
  .suggestion {
    border: 1px dashed var(--gold);
  }
  .sentence,
  .extras,
  .choices {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0.25rem 0.3rem;
  }
  .sentence {
    font-size: 1.1rem;
  }
  .sentence :global(button) {
    padding-inline: 0.5rem;
    border-color: var(--gold-deep);
    color: var(--gold);
  }
  /* Its buttons come from the hub, and must not move the sheet under a finger when they do. */
  .extras {
    min-height: var(--touch);
  }
  .extras :global(button) {
    padding-inline: 0.5rem;
    border-style: dashed;
    font-size: 0.88rem;
    font-weight: 500;
    background: none;
  }
  section :global(button[aria-expanded='true']) {
    box-shadow: 0 0 0 2px var(--gold);
  }
  .choices {
    max-height: 13.5rem;
    padding-top: 0.5rem;
    scroll-margin-bottom: 4.5rem;
    overflow-y: auto;
    border-top: 1px solid var(--gold-deep);
  }
  .choices button {
    flex: 1 1 auto;
    min-width: var(--touch);
  }
</style>
