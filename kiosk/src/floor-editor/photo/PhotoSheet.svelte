<script lang="ts">
  import { untrack } from 'svelte';
  import { attempt } from '../../api/notice.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Sheet from '../../ui/Sheet.svelte';
  import type { Box } from '../geometry/shapes';
  import { lengths } from '../lengths.svelte';
  import { isPlausible, shrunk, type Corners, type Photo } from './photo';
  import PhotoCorners from './PhotoCorners.svelte';

  interface Props {
    photo: Photo | undefined;
    /** Of what is drawn already, which a new photo is laid under. */
    drawn: Box;
    onset: (photo?: Photo) => void;
    onclose: () => void;
  }

  const USUAL: Corners = [
    [0.25, 0.25],
    [0.75, 0.25],
    [0.9, 0.85],
    [0.1, 0.85],
  ];

  const props: Props = $props();
  const { photo, drawn, onset, onclose } = untrack(() => ({ ...props }));
  const box = photo?.box ?? drawn;
  let source = $state(photo?.source);
  let corners = $state.raw(photo?.corners ?? USUAL);
  let across = $state(lengths.count(box.width) || undefined);
  let deep = $state(lengths.count(box.height) || undefined);
  const limits = { type: 'number', min: 1, max: 1000, step: 'any', required: true };

  function lay(): void {
    const [width, height] = [Math.round((across ?? 1) * lengths.one), Math.round((deep ?? 1) * lengths.one)];
    if (source) onset({ source, corners, box: { ...box, width, height } });
  }
</script>

<Sheet title="Trace a photo" {onclose}>
  <form class="stack" onsubmit={lay}>
    {#if source}
      <p>Drag the rings to the floor’s four corners, or to those of any rectangle on it that you can measure.</p>
      <PhotoCorners {source} bind:corners />
      {#if !isPlausible(corners)}
        <p class="fault" role="alert">
          The rings are out of order. Their outline must not cross itself or bend inwards.
        </p>
      {/if}
      <div class="columns">
        <label>Left to right ({lengths.symbol}) <input {...limits} bind:value={across} /></label>
        <label>Near to far ({lengths.symbol}) <input {...limits} bind:value={deep} /></label>
      </div>
      <button class="gold" disabled={!isPlausible(corners)}>Lay it under the floor</button>
    {:else}
      <p>
        Stand as high as you safely can, and get all four corners of the tape into one picture. It need not be from
        straight above: the slant is taken out.
      </p>
      <p class="quiet">The photo stays on this device.</p>
    {/if}
    <div class="columns">
      <FileButton accept="image/*" gold={!source} onfile={(file) => attempt(async () => (source = await shrunk(file)))}>
        {source ? 'Another photo' : 'Take or choose a photo'}
      </FileButton>
      {#if photo}<button type="button" onclick={() => onset()}>Take it away</button>{/if}
    </div>
  </form>
</Sheet>
