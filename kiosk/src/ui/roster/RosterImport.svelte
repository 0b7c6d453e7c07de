<script lang="ts">
  import type { RosterEntry } from '../../api/generated';
  import { explain } from '../../api/request';
  import EncodingSheet from '../EncodingSheet.svelte';
  import FileButton from '../FileButton.svelte';
  import { FILE_TYPES } from '../text-file';
  import { readRoster, type Reading } from './roster';
  import RosterPreview from './RosterPreview.svelte';

  /** Gives what to tell the organiser. */
  type Adder = (players: RosterEntry[]) => string;

  const { ruleset, most, onadd }: { ruleset: string; most: number; onadd: Adder } = $props();
  let encoding = $state<EncodingSheet>();
  let previewed = $state.raw<{ file: Blob; guess: Reading; add: Adder }>();
  let outcome = $state('');
  let fault = $state('');

  /** A pasted list needs no second look, if the hub has passed nothing over and there are seats for all. */
  async function read(file: Blob, add = onadd, isPasted = false): Promise<void> {
    [outcome, fault] = ['', ''];
    try {
      const guess = await readRoster(ruleset, file);
      const { players, notes } = guess;
      if (isPasted && notes.length === 0 && players.length > 0 && players.length <= most) outcome = add(players);
      else previewed = { file, guess, add };
    } catch (error) {
      fault = explain(error);
    }
  }

  /** A lone name is pasted as it is. A list, cells, an address or a telephone number go to the hub. */
  export function paste(event: ClipboardEvent, add = onadd): void {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (!/[\n\t;,]|\S@\S+\.|(\d[ ().-]*){7}/.test(text.trim())) return;
    event.preventDefault();
    void read(new Blob([text]), add, true);
  }
</script>

<FileButton accept={FILE_TYPES} onfile={async (file) => encoding?.open(file)}>Add from a file</FileButton>
<p role="status" class={fault ? 'fault' : 'quiet'}>{fault || outcome}</p>
<EncodingSheet bind:this={encoding} ontext={read} />
{#if previewed}
  {#key previewed}
    <RosterPreview
      {ruleset}
      {most}
      file={previewed.file}
      guess={previewed.guess}
      onclose={(players) => {
        if (players && previewed) outcome = previewed.add(players);
        previewed = undefined;
      }}
    />
  {/key}
{/if}

<style>
  p {
    font-size: 0.9rem;
    white-space: pre-line;
  }
</style>
