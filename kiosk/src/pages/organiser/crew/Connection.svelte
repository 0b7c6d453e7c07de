<script lang="ts">
  import type { LinkStatus, MqttChange } from '../../../api/generated';
  import LinkLine from './LinkLine.svelte';

  interface Props {
    /** With a `user`, the form asks for one. */
    peer: { on: boolean; address: string; has_password: boolean; user?: string; fixed?: boolean };
    link: LinkStatus;
    example: string;
    onchange: (change: MqttChange) => Promise<boolean>;
  }

  const { peer, link, example, onchange }: Props = $props();
  // Only what has been typed is held here, and never stored, since it may be a password.
  let typed = $state<{ address?: string; user?: string; password?: string }>({});
  const address = $derived(typed.address ?? peer.address);
  const user = $derived(typed.user ?? peer.user);
  const isSettled = $derived(link.state === 'up' && Object.keys(typed).length === 0);
  const plain = { autocapitalize: 'none', autocomplete: 'off', spellcheck: false } as const;

  async function connect(): Promise<void> {
    const sent = JSON.stringify(typed);
    const isSaved = await onchange({ ...typed, on: true, address, ...(user !== undefined && { user }) });
    if (isSaved && sent === JSON.stringify(typed)) typed = {};
  }
</script>

<form class="columns" onsubmit={connect}>
  <label class="wide">
    {peer.fixed ? 'Address, from the hub’s --mqtt' : 'Address'}
    <input
      bind:value={() => address, (text) => (typed.address = text)}
      required
      readonly={peer.fixed}
      inputmode="url"
      placeholder={example}
      {...plain}
    />
  </label>
  {#if user !== undefined}
    <label>
      User name <input bind:value={() => user, (text) => (typed.user = text)} placeholder="None" {...plain} />
    </label>
  {/if}
  <label class={{ wide: user === undefined }}>
    Password
    <input
      type="password"
      autocomplete="new-password"
      bind:value={() => typed.password ?? '', (text) => (typed.password = text)}
      placeholder={peer.has_password && address === peer.address ? 'Saved' : 'None'}
    />
  </label>
  <button class={{ gold: !isSettled }} disabled={isSettled}>Connect</button>
  <button type="button" disabled={!peer.on} onclick={() => onchange({ on: false })}>Disconnect</button>
</form>
<LinkLine {link} up="Connected" />

<style>
  .wide {
    grid-column: span 2;
  }
  form {
    grid-template-columns: repeat(6, 1fr);
  }
  @media (max-width: 800px) {
    form {
      grid-template-columns: 1fr 1fr;
    }
  }
</style>
