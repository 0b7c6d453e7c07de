<script lang="ts">
  import type { CommissionView } from '../../api/generated';
  import Badge from '../../ui/Badge.svelte';
  import FileButton from '../../ui/FileButton.svelte';
  import Icon from '../../ui/Icon.svelte';
  import { shrunk } from '../../api/shrink';
  import type { Fan } from './fan.svelte';
  import Send from './Send.svelte';
  import Sent from './Sent.svelte';

  const LONGEST_SIDE = 1200;

  const { fan, commission }: { fan: Fan; commission: CommissionView } = $props();
  const patron = $derived(fan.live.players[commission.seat ?? '']);
  let isSending = $state(false);

  async function send(photo: File): Promise<void> {
    isSending = true;
    await fan.sendPhoto(await shrunk(photo, LONGEST_SIDE));
    isSending = false;
  }
</script>

<section class="panel stack">
  <header role="status">
    <span class="lego"><Icon name="lego" /></span>
    <p class="quiet">You are called up, {commission.manager}</p>
    <h2>{commission.title}</h2>
    {#if patron}<p>for <Badge player={patron} /></p>{/if}
  </header>
  {#if commission.photo}<img src="/api/games/{fan.live.id}/photos/{commission.photo}" alt="Your unit" />{/if}
  {#if commission.work}<h3>“{commission.work}”</h3>{/if}
  <p class="news" aria-live="polite">{commission.report ?? ''} {commission.news}</p>
  {#if !commission.work}<Send {fan} kind="work" label="Name your unit" most={120} action="Name it" />{/if}
  <FileButton accept="image/*" gold disabled={isSending} onfile={send}>
    {isSending ? 'Sending…' : 'Send a photo of it'}
  </FileButton>
  <Sent {fan} kind="photo" />
</section>

<style>
  section {
    border: 2px solid var(--gold);
    box-shadow: 0 0 1.5rem -0.5rem var(--gold);
  }
  header,
  h3,
  .news {
    text-align: center;
  }
  .lego {
    font-size: 3rem;
    line-height: 1;
  }
  h2,
  h3 {
    font-size: 1.4rem;
    letter-spacing: 0;
  }
  img {
    align-self: center;
    max-width: 100%;
    max-height: 14rem;
    border-radius: var(--round);
  }
</style>
