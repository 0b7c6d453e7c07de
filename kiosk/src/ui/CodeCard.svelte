<script lang="ts">
  import { request } from '../api/request';
  import type { Card } from '../api/generated';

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

  /** An image's own request cannot carry the token. */
  async function load(address: string): Promise<string> {
    return URL.createObjectURL(await (await request(address, { token, body })).blob());
  }
</script>

<div class="qr">
  {#await load(wanted) then src}
    <img {src} alt="QR code of {card.link}" />
  {:catch}
    <p class="fault">The picture did not come. The code can still be typed.</p>
  {/await}
</div>
<p class="code">{card.code}</p>
<p class={card.taken ? 'taken' : 'quiet'} aria-live="polite">{card.taken ? 'In use on a device.' : card.link}</p>
{#if !card.taken}
  <p class="quiet"><small>The browser may warn once. Tap Show Details or Advanced, and go on.</small></p>
{/if}

<style>
  p {
    text-align: center;
  }
  .code {
    font-size: 1.5rem;
    font-weight: 800;
    letter-spacing: 0.08em;
    color: var(--gold);
  }
  .taken {
    color: var(--leaf);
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
