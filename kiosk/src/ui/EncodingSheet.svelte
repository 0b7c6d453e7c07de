<script lang="ts">
  import Sheet from './Sheet.svelte';
  import { decoded, needsEncoding } from './text-file';

  const ENCODINGS = {
    'windows-1252': 'Western, from Windows',
    macintosh: 'Western, from a Mac',
    'windows-1250': 'Central European',
    'iso-8859-2': 'Central European, from Linux',
    'windows-1257': 'Baltic',
    'windows-1254': 'Turkish',
    'windows-1251': 'Cyrillic, from Windows',
    'x-mac-cyrillic': 'Cyrillic, from a Mac',
    'koi8-u': 'Cyrillic, from Linux',
    'windows-1253': 'Greek',
    'windows-1255': 'Hebrew',
    'windows-1256': 'Arabic',
    'windows-1258': 'Vietnamese',
    'windows-874': 'Thai',
    shift_jis: 'Japanese',
    gb18030: 'Simplified Chinese',
    big5: 'Traditional Chinese',
    'euc-kr': 'Korean',
  };
  const SAMPLES = 4;

  /** `ontext` is given each file, as UTF-8 if its encoding had to be asked for. */
  const { ontext }: { ontext: (file: Blob) => unknown } = $props();
  let bytes = $state.raw<ArrayBuffer>();

  /** Passes a file on, or first asks how its letters are encoded. */
  export async function open(file: Blob | undefined): Promise<void> {
    bytes = await needsEncoding(file);
    if (file && !bytes) await ontext(file);
  }

  /** The first few cells that are not ASCII, since only those differ. */
  function sampleOf(text: string): string[] {
    const cells = text.split(/[,;\t\r\n"|]/).filter((cell) => /[^ -~]/.test(cell));
    return [...new Set(cells)].slice(0, SAMPLES).map((cell) => cell.trim().slice(0, 40));
  }

  /** Encodings that give the same text are offered once. */
  const readings = $derived(
    Object.entries(ENCODINGS)
      .flatMap(([encoding, name]) => {
        const text = bytes && decoded(bytes, encoding);
        return text === undefined || /[\x80-\x9f]/.test(text) ? [] : [{ name, text }];
      })
      .filter(({ text }, index, all) => all.findIndex((other) => other.text === text) === index),
  );

  function choose(text: string): void {
    bytes = undefined;
    ontext(new Blob([text]));
  }
</script>

{#if bytes}
  <Sheet title="Which looks right?" onclose={() => (bytes = undefined)}>
    <p class="quiet">This file is not Unicode, and does not say how its letters are encoded.</p>
    {#each readings as { name, text } (name)}
      <button type="button" onclick={() => choose(text)}>
        <span>
          {#each sampleOf(text) as cell, index (index)}{index > 0 ? ', ' : ''}<bdi>{cell}</bdi>{/each}
        </span>
        <small class="quiet">{name}</small>
      </button>
    {/each}
    <p class="quiet">If none does, save it again as “CSV UTF-8” or xlsx.</p>
  </Sheet>
{/if}

<style>
  button {
    flex-direction: column;
    align-items: start;
    gap: 0.1rem;
    padding-block: 0.45rem;
    line-height: 1.2;
    text-align: left;
    overflow-wrap: anywhere;
  }
  small {
    font-weight: 500;
  }
</style>
