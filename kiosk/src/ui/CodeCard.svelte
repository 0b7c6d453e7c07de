<script lang="ts">
  import { fetchFile } from '../api/files';
  import type { Card } from '../api/generated';
  import { CERTIFICATE_WARNING } from '../api/https';

  interface Props {
    card: Pick<Card, 'code' | 'link' | 'taken'>;
    /** The address of its QR code in the API, and what to send there. */
    picture: string;
    body?: unknown;
    token: string | undefined;
  }

  /** A code to be scanned or typed. */
  const { card, picture, body, token }: Props = $props();
  // The card is polled, and the picture must not flicker under a camera each time.
  const wanted = $derived(`${picture}#${card.link}`);

  const load = (address: string): Promise<string> => fetchFile(address, { token, body }).then(URL.createObjectURL);
</script>

<div class="qr">
  {#await load(wanted) then src}
    <img {src} alt="QR code of {card.link}" />
  {:catch}
    <p class="fault">The picture did not come. The code can still be typed.</p>
  {/await}
</div>
<p class="code">{card.code}</p>
<p class={card.taken ? 'good' : 'quiet'} aria-live="polite">{card.taken ? 'In use on a device.' : card.link}</p>
{#if !card.taken}
  <p class="quiet"><small>{CERTIFICATE_WARNING}</small></p>
{/if}

<style>
  p {
    text-align: center;
  }
  .qr,
  img {
    flex: none;
    align-self: center;
    width: min(17rem, 70vw, 40dvh);
    aspect-ratio: 1;
    image-rendering: pixelated;
  }
</style>
