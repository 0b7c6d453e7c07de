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
    onprize?: (name: string, prize: RosterEntry['prize']) => void;
  }

  let { ruleset, most, value = $bindable(), hint, placeholder, onprize }: Props = $props();
  let importer = $state<RosterImport>();

  /** Somebody who is listed already keeps their place, and their prize unless there is a new one. */
  function add(players: RosterEntry[], kept = value): string {
    const names = namesIn(kept);
    const unmatched = [...names];
    const before = names.length;
    const prizes: string[] = [];
    const winners: RosterEntry[] = [];
    for (const { name, prize } of players) {
      const at = unmatched.findIndex((other) => other.normalize().toLowerCase() === name.toLowerCase());
      const [listed] = at < 0 ? [] : unmatched.splice(at, 1);
      if (!listed) names.push(name);
      const won = Object.entries(prize).map(([kind, count]) => `${kind} +${count}`);
      if (won.length === 0) continue;
      winners.push({ name: listed ?? name, prize });
      prizes.push(`${isolated(name)}: ${won.join(', ')}.`);
    }
    value = names.join('\n');
    for (const { name, prize } of winners) onprize?.(name, prize);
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
