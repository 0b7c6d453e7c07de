<script lang="ts">
  import type { Asked, HubStatus, Joined, Joining } from '../api/generated';
  import { CERTIFICATE_WARNING, httpsPort, moveToHttps } from '../api/https';
  import { deviceSecret, keepPass, organiserPass, screenFor } from '../api/passes';
  import { pause } from '../api/pause';
  import { Polled } from '../api/polled.svelte';
  import { api, explain, HubError, request } from '../api/request';
  import { canRemember } from '../api/storage';
  import LostHub from '../ui/LostHub.svelte';
  import MessagePage from '../ui/MessagePage.svelte';
  import SignUpForm from './weekend/SignUpForm.svelte';

  /** Anything this long may be the organiser's token, pasted from its file. */
  const TOKEN_LEAST = 16;
  const ASK_EVERY = 1500;
  /** The scanner's own browser gives the same name as Safari, so every iPhone is told. An iPad says that it is a Mac. */
  const isApple = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;

  const isSigningUp = location.pathname === '/sign-up';
  const status = new Polled<HubStatus>('/hub', undefined, 5000);
  const hub = $derived(status.value);
  let code = $state(location.hash.slice(1));
  let fault = $state('');
  let isJoining = $state(false);
  /** While another device has the code, and this one is asking for it. */
  let mark = $state<string | null>(null);

  $effect(() => {
    if (!isSecureContext && hub) moveToHttps(httpsPort(hub.has_https_port));
  });

  const failedWith = (error: unknown, code: string): boolean => error instanceof HubError && error.code === code;

  async function isToken(token: string): Promise<boolean> {
    return token.length >= TOKEN_LEAST && (await request('/passes', { token }).then(Boolean, () => false));
  }

  async function waitForLeave(body: Joining): Promise<void> {
    ({ mark } = await api<Asked>('/takeovers', { body }));
    while (mark) {
      await pause(ASK_EVERY);
      try {
        ({ mark } = await api<Asked>('/takeovers', { body }));
      } catch (error) {
        if (!failedWith(error, 'unreachable')) throw error;
      }
    }
  }

  async function passFrom(typed: string): Promise<Joined> {
    if (await isToken(typed)) return { token: typed, grant: { role: 'organiser' } };
    const body = { code: typed, device: deviceSecret() };
    try {
      return await api('/join', { body });
    } catch (error) {
      if (!failedWith(error, 'code-taken')) throw error;
    }
    await waitForLeave(body);
    return api('/join', { body });
  }

  /** It takes a tap, since a scanner's own preview of the page would otherwise use the code up. */
  async function join(): Promise<void> {
    [fault, isJoining] = ['', true];
    try {
      const pass = await passFrom(code.replace(/.*#/, '').trim());
      keepPass(pass);
      location.replace(screenFor(pass.grant));
    } catch (error) {
      [fault, isJoining, mark] = [explain(error), false, null];
    }
  }

  /** The hub opens this address in its own computer's browser, which may be an organiser already. */
  async function joinAtOnce(): Promise<void> {
    isJoining = true;
    if (await isToken(organiserPass()?.token ?? '')) location.replace('/organiser');
    else await join();
  }

  if (location.search === '?at-once' && isSecureContext && canRemember()) void joinAtOnce();
</script>

<svelte:window onhashchange={() => (code = location.hash.slice(1))} />

{#if !isSecureContext}
  <MessagePage title="Take your place">
    <p>{CERTIFICATE_WARNING}</p>
  </MessagePage>
  <LostHub lost={status.isLost} />
{:else if !canRemember()}
  <MessagePage title="This browser would forget you">
    <p class="narrow" role="alert">
      It cannot store anything, so your code has not been used. Open this page in your usual browser, or allow cookies
      and site data, and reload.
    </p>
    <p class="quiet narrow">On an iPhone: Settings, Safari, Advanced, and turn off Block All Cookies.</p>
  </MessagePage>
{:else if mark}
  <MessagePage title="That code is in use">
    <p class="narrow">
      This device is asking for it. Show these letters to the Adjudicator or the organiser, or answer on the device that
      has it.
    </p>
    <p class="mark" role="status">{mark}</p>
    <p class="quiet">Waiting to be let in…</p>
    <a href="/">Only watching?</a>
  </MessagePage>
{:else}
  <MessagePage title={isSigningUp ? 'Sign up to play' : 'Take your place'}>
    {#if isApple}
      <p class="panel narrow">
        <b>Join in Safari.</b> If this opened inside the Code Scanner or another app, it will forget you. Tap the compass
        in the corner first, or scan with the Camera.
      </p>
    {/if}
    {#if isSigningUp}<SignUpForm />{:else}
      <form class="stack" onsubmit={join}>
        <label>
          Your code <input
            class={{ long: code.length > 9 }}
            bind:value={code}
            placeholder="BCD-234"
            autocomplete="off"
            autocapitalize="characters"
            spellcheck="false"
            required
          />
        </label>
        <button class="gold" disabled={isJoining}>Join on this device</button>
        <p class="fault" role="alert">{fault}</p>
      </form>
      <p class="quiet">A code works on one device only.</p>
      {#if hub?.claimed}
        {#if !location.hash}<details class="narrow quiet">
            <summary>Has the organiser’s phone been lost?</summary>
            Type the spare key above, or have another organiser make you a code under This hub. With neither, run
            <code>adjudicator claim</code> at the hub’s terminal.
          </details>{/if}
      {:else if hub?.appliance}
        <p class="panel narrow">
          <b>This hub has no organiser yet.</b> Its code is on the HDMI screen and the e-ink board, and in
          <code>adjudicator-claim.txt</code> on any USB stick that you plug into it. At its terminal, run
          <code>sudo adjudicator claim</code>.
        </p>
      {:else if hub}
        <p class="quiet">
          The hub prints the organiser's code when it starts, and <code>adjudicator claim</code> shows it again.
        </p>
      {/if}
    {/if}
    <a href="/">Only watching?</a>
  </MessagePage>
{/if}

<style>
  form {
    width: min(20rem, 100%);
  }
  .narrow {
    max-width: 28rem;
  }
  input,
  .mark {
    font-size: 2rem;
    font-weight: 800;
    letter-spacing: 0.12em;
    text-align: center;
  }
  .long {
    font-size: 1.2rem;
    letter-spacing: 0.04em;
  }
  .mark {
    font-size: 4rem;
    color: var(--gold);
  }
  summary {
    font-weight: 500;
  }
</style>
