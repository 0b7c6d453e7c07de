<script lang="ts">
  import type { RescueOffer } from '../api/generated';
  import { httpsPort, moveToHttps } from '../api/https';
  import { organiserPass } from '../api/passes';
  import { Polled } from '../api/polled.svelte';
  import { explain, request } from '../api/request';
  import MessagePage from '../ui/MessagePage.svelte';

  const RESTORE_TIMEOUT = 120_000;

  const offer = new Polled<RescueOffer>('/rescue', undefined, 1000);
  const pass = organiserPass();
  let token = $state(pass?.token ?? '');
  let asksForToken = $state(!pass);
  let fault = $state('');
  let isRestoring = $state(false);

  // A token is never typed into an http page. Only an appliance serves this one.
  if (!pass && !isSecureContext) moveToHttps(httpsPort(true));

  // A sound hub has no such route.
  $effect(() => {
    if (offer.error?.status === 404) location.replace(pass ? '/organiser' : '/');
  });

  async function restore(): Promise<void> {
    isRestoring = true;
    try {
      await request('/rescue', { method: 'POST', token: token.trim(), timeout: RESTORE_TIMEOUT });
    } catch (error) {
      [fault, isRestoring, asksForToken] = [explain(error), false, true];
    }
  }
</script>

{#if offer.value}
  <MessagePage title="The hub’s database is damaged">
    <form class="stack" onsubmit={restore}>
      <p>It has been left as it is, and no game can go on until it is replaced.</p>
      <p class="quiet">The fault: {offer.value.damage}</p>
      {#if offer.value.snapshot}
        <p>
          The newest good snapshot is <b>{offer.value.snapshot}</b>. Moves made after it must be entered again. The
          damaged file is set aside, not deleted.
        </p>
        {#if asksForToken}
          <label>
            <span>Use an organiser’s phone, or paste the token from <code>organiser.token</code></span>
            <input type="password" bind:value={token} required />
          </label>
        {/if}
        <button class="gold" disabled={isRestoring}>{isRestoring ? 'Restoring…' : 'Go on from the snapshot'}</button>
        <p class="fault" role="alert">{fault}</p>
      {:else}
        <p>
          There is no good snapshot on this disk. Take the USB stick or a downloaded backup to a laptop, and run
          <code>adjudicator restore FILE</code> there.
        </p>
      {/if}
    </form>
  </MessagePage>
{/if}

<style>
  form {
    gap: 1rem;
    width: min(28rem, 100%);
  }
</style>
