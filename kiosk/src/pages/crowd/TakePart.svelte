<script lang="ts">
  import Commission from './Commission.svelte';
  import type { Fan } from './fan.svelte';
  import Scribing from './Scribing.svelte';
  import Send from './Send.svelte';

  const { fan }: { fan: Fan } = $props();
  const willing = $derived(fan.me?.volunteering ?? false);
  const tap = $derived({ type: 'volunteer', willing: !willing } as const);
</script>

{#if fan.me?.scribing}<Scribing {fan} />{/if}
{#if fan.commission}
  <Commission {fan} commission={fan.commission} />
{:else if fan.live.show?.recruits}
  <section class="panel stack">
    <h2>Be a Plant Manager</h2>
    <p role="status">
      {willing
        ? `You are in a queue of ${Math.max(1, fan.live.show.volunteers)}. Keep this page open: you will be called up here.`
        : 'A player who takes a plant needs somebody from the crowd to build a war machine out of Lego.'}
    </p>
    <button class={{ gold: !willing }} onclick={() => fan.tap(tap)}>
      {fan.isSending(tap) ? 'Saving…' : willing ? 'Leave the queue' : 'Volunteer'}
    </button>
  </section>
{/if}
{#if fan.live.show?.takes_scribes && !fan.me?.scribing}<Scribing {fan} />{/if}
<section class="panel stack">
  <h2>Ask the commentators</h2>
  <Send {fan} kind="question" label="Your question" most={300} action="Ask" />
</section>
<section class="panel stack">
  <h2>Write a premise</h2>
  <p class="quiet">Cards are dealt to the players, as the philosophy that they play by.</p>
  <Send {fan} kind="premise" label="What they believe" most={300} action="Hand it in" />
</section>
<section class="panel stack">
  <h2>Your name</h2>
  {#if fan.me?.name}<p class="quiet">The screens call you <b>{fan.me.name}</b>.</p>{/if}
  <Send {fan} kind="name" label="Call me" most={40} action="Send" />
</section>
<p class="quiet">A commentator sees whatever you send before anybody else does.</p>
