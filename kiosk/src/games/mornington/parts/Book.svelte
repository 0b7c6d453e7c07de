<script lang="ts" generics="Entry extends Law">
  import type { Snippet } from 'svelte';
  import Badge from '../../../ui/Badge.svelte';
  import { playerOf, ruleGist, ruleTitle, useGame, type Law } from '../game';

  interface Props {
    /** Oldest first, as the hub lists them. */
    rules: Entry[];
    actions?: Snippet<[Entry]>;
    empty?: string;
  }

  const { rules, actions, empty = 'No rule has been invented yet.' }: Props = $props();
  const live = useGame();
</script>

<ul>
  {#each [...rules].reverse() as rule (rule.number)}
    <li>
      <span class="display number">{rule.number}</span>
      <div class="grow">
        <b>{ruleTitle(rule)}</b>
        {#if rule.status !== 'adopted'}<b class="fault">· {rule.status}</b>{/if}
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
