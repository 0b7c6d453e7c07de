<script lang="ts">
  import type { MqttReport } from '../../../api/generated';
  import Connection from './Connection.svelte';
  import type { Crew } from './crew.svelte';
  import LinkLine from './LinkLine.svelte';
  import MomentOptions from './MomentOptions.svelte';

  const WORDS = ['start', 'propose 3', 'veto 5', 'adopt', 'strike', 'extend', 'proclaim', 'pause', 'resume', 'undo'];

  const { crew, mqtt }: { crew: Crew; mqtt: MqttReport } = $props();
  let kind = $state('veto');

  async function allow(box: HTMLInputElement): Promise<void> {
    if (!(await crew.change('mqtt', { commands: box.checked }))) box.checked = mqtt.commands;
  }
</script>

<section class="panel stack" aria-labelledby="mqtt">
  <h2 id="mqtt">Lights and cues, by MQTT</h2>
  <p class="quiet">
    Each moment goes to your broker on <b>adjudicator/GAME/moment</b>, for lights, Companion or Home Assistant.
  </p>
  <Connection
    peer={mqtt}
    link={mqtt.moments_link}
    example="192.168.8.5:1883"
    onchange={(change) => crew.change('mqtt', change)}
  />
  {#if mqtt.on}
    <div class="strip">
      <label class="grow">Try a moment <select bind:value={kind}><MomentOptions /></select></label>
      <button disabled={mqtt.moments_link.state !== 'up'} onclick={() => crew.test('mqtt', kind)}>Send a test</button>
    </div>
    <label class="tick">
      <input type="checkbox" checked={mqtt.commands} onchange={({ currentTarget }) => allow(currentTarget)} />
      <span>
        <b>Take commands from the broker.</b>
        <span class="quiet">Anybody who can publish there can then act as the Adjudicator of any public game.</span>
      </span>
    </label>
    {#if mqtt.commands}
      <LinkLine link={mqtt.commands_link} up="Taking commands" />
      <p class="quiet">
        Send words like these to <b>adjudicator/now/command</b>, and read the answer on <b>adjudicator/now/result</b>. A
        number is a player’s place in the game’s list.
      </p>
      <p class="row">
        {#each [...WORDS, 'blank', 'unblank'] as words (words)}<code>{words}</code>{/each}
      </p>
    {/if}
  {/if}
</section>

<style>
  .strip {
    align-items: end;
    gap: var(--gap);
    max-width: 34rem;
  }
  code {
    padding: 0.2rem 0.5rem;
    border-radius: 0.3rem;
    font-size: 0.85rem;
    background: var(--night);
  }
</style>
