<script lang="ts">
  import type { DeskPoint } from '../../api/generated';
  import type { Desk } from './desk.svelte';
  import List from './List.svelte';

  const SHOWN = 6;

  const { desk }: { desk: Desk } = $props();
  const points = $derived(desk.view.points.slice(0, SHOWN));

  function reword({ id, text }: DeskPoint): void {
    const { value } = desk.comment;
    desk.comment.value = { text: `${value.text} ${text}`.trim(), points: [...value.points, id] };
  }
</script>

<label class="tick">
  <input type="checkbox" bind:checked={desk.sharesTheAir} /> Let the automatic commentator speak
</label>
<List
  label="Talking points"
  items={points}
  keyOf={({ id }) => `${id.seq} ${id.place}`}
  isBeyond={({ number }) => number < (points.at(-1)?.number ?? 0)}
  isMarked={({ weight, used }) => weight > 2 && !used}
  gist={({ point }) => point}
  fate={() => 'That has been undone.'}
>
  {#snippet content({ point, text, used })}
    <b class={{ quiet: used }}>{point}</b>
    <p class="quiet"><i>{text}</i></p>
  {/snippet}
  {#snippet actions(point)}
    {#if point.used}<b class="good grow">✓ Used</b>{/if}
    <button onclick={() => reword(point)}> Reword it </button>
    <button disabled={point.used} onclick={() => desk.post({ text: point.text, points: [point.id] })}>Say it</button>
  {/snippet}
  Talking points will come as the game goes on.
</List>
