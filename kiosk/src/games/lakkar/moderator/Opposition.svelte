<script lang="ts">
  import type { LakkarCommand } from '../../../api/generated';
  import { recall, remember } from '../../../api/storage';
  import { MODERATOR } from '../game';
  import TokenButton from '../seat/TokenButton.svelte';
  import { useSender } from '../sender';
  import { useSecrets } from './secrets.svelte';

  const meanings = { green: 'Hard: match the value', yellow: 'Middling: the suit', red: 'Easy: the colour' };

  const { moves }: { moves: LakkarCommand[] } = $props();
  const sender = useSender();
  const secrets = useSecrets();
  const choices = $derived(moves.filter((move) => move.type === 'oppose'));
  let isReal = $state(recall('real deck', false));
</script>

{#if choices.length > 0}
  <p class="label">Spend a token in secret</p>
  <div>
    {#each choices as move (move.difficulty)}
      <TokenButton
        token={move.difficulty}
        means={meanings[move.difficulty]}
        onclick={() => sender.play(MODERATOR, { ...move, real_deck: isReal }, { words: 'Spend a token in secret' })}
      />
    {/each}
  </div>
  <label class="tick quiet">
    <input type="checkbox" bind:checked={isReal} onchange={() => remember('real deck', isReal)} /> We deal from a real deck
  </label>
{:else if secrets.current?.difficulty}
  <details><summary>Peek at your token</summary>It is {secrets.current.difficulty}.</details>
{/if}

<style>
  div {
    display: flex;
    gap: 0.5rem;
  }
</style>
