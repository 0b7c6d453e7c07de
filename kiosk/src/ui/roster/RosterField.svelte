<script lang="ts">
  import { isolated } from '../../api/bidi';
  import type { RosterEntry } from '../../api/generated';
  import { namesIn } from './roster';
  import RosterImport from './RosterImport.svelte';

  interface Props {
    ruleset: string;
    /** How many can play. */
    most: number;
    /** A name to a line. */
    value: string;
    hint: string;
    placeholder: string;
    /** Hears of each player that is read, by their name as it is listed. */
    onread?: (player: RosterEntry) => void;
  }

  let { ruleset, most, value = $bindable(), hint, placeholder, onread }: Props = $props();
  let importer = $state<RosterImport>();

  /** Somebody who is listed already keeps their place. */
  function add(players: RosterEntry[], kept = value): string {
    const names = namesIn(kept);
    const unmatched = [...names];
    const before = names.length;
    const prizes: string[] = [];
    const read = players.map((player) => {
      const at = unmatched.findIndex((other) => other.normalize().toLowerCase() === player.name.toLowerCase());
      const [listed] = at < 0 ? [] : unmatched.splice(at, 1);
      if (!listed) names.push(player.name);
      const won = Object.entries(player.prize).map(([kind, count]) => `${kind} +${count}`);
      if (won.length > 0) prizes.push(`${isolated(player.name)}: ${won.join(', ')}.`);
      return { ...player, name: listed ?? player.name };
    });
    value = names.join('\n');
    for (const player of read) onread?.(player);
    return [`Read ${players.length}, of whom ${names.length - before} are new.`, ...prizes].join('\n');
  }

  function paste(event: ClipboardEvent & { currentTarget: HTMLTextAreaElement }): void {
    const { selectionStart, selectionEnd } = event.currentTarget;
    const kept = value.slice(0, selectionStart) + value.slice(selectionEnd);
    importer?.paste(event, (players) => add(players, kept));
  }
</script>

<div class="stack grow">
  <label class="grow names">
    <span><b>Players</b> <span class="quiet">{hint}</span></span>
    <textarea bind:value rows="9" {placeholder} onpaste={paste}></textarea>
  </label>
  <RosterImport bind:this={importer} {ruleset} {most} onadd={add} />
</div>

<style>
  .names {
    grid-template-rows: auto 1fr;
    align-content: stretch;
  }
</style>
