<script lang="ts" generics="Entry extends Law">
  import type { Snippet } from 'svelte';
  import type { EffectState } from '../../../api/generated';
  import { counted } from '../../../api/words';
  import Badge from '../../../ui/Badge.svelte';
  import { clockReading, playerOf, ruleGist, ruleTitle, useGame, type Law } from '../game';

  interface Props {
    /** Oldest first, as the hub lists them. */
    rules: Entry[];
    actions?: Snippet<[Entry]>;
    empty?: string;
  }

  const { rules, actions, empty = 'No rule has been invented yet.' }: Props = $props();
  const live = useGame();

  function noteOn(state: EffectState | undefined): string {
    const { over, ends_at: end, uses_left: uses, by_hand: isByHand, caveat } = state ?? {};
    const minutes = end && Math.max(1, Math.ceil((end - clockReading(live.state, live.now)) / 60_000));
    const left = minutes ? counted(minutes, 'minute') : uses && counted(uses, 'use');
    return [over, left && `${left} left`, isByHand && 'by hand', caveat].filter(Boolean).join(' · ');
  }
</script>

<ul>
  {#each [...rules].reverse() as rule (rule.number)}
    {const note = $derived(noteOn(live.state.effects[rule.number]))}
    <li>
      <span class="display number">{rule.number}</span>
      <div class="grow">
        <b>{ruleTitle(rule)}</b>
        {#if rule.status !== 'adopted'}<b class="fault">· {rule.status}</b>{:else if note}<b class="quiet">
            · {note}
          </b>{/if}
        <p>{ruleGist(rule)}</p>
        <small class="quiet">
          {#if 'player' in rule}<Badge player={playerOf(live.state, rule.player)} />{:else}{rule.provenance}{/if}
        </small>
      </div>
      {#if actions}<div class="actions stack">{@render actions(rule)}</div>{/if}
    </li>
  {:else}
    <li class="quiet">{empty}</li>
  {/each}
</ul>

<style>
  li {
    display: flex;
    gap: 0.5em;
    padding: 0.4em 0;
    border-bottom: 1px solid #ffffff12;
    line-height: 1.18;
    break-inside: avoid;
  }
  .number {
    flex: none;
    min-width: 1.2em;
    font-size: 1.15em;
    text-align: center;
  }
  .actions {
    flex: none;
    gap: 0.25rem;
  }
</style>
