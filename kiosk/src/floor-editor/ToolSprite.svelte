<script lang="ts">
  const strokes = {
    adjust: 'M5 3l14 8-6 2-3 6zm8 10 6 7',
    draw: 'M4 20l1-5L16 4l4 4L9 19zM14 6l4 4',
    split: 'M9 8l12 11M9 16 21 5M6 3.5a3 3 0 1 0 .01 0M6 14.5a3 3 0 1 0 .01 0',
    merge: 'M3 5h18v14H3zM6 9l3 3-3 3m12-6-3 3 3 3M12 5v2m0 10v2',
    erase: 'M9 20l-6-6L13 4l8 8-8 8zM8 9l8 8m-3 3h8',
    borders: 'M5 9a3 3 0 1 0 .01 0M19 9a3 3 0 1 0 .01 0M8 12h8M12 3v5m0 8v5',
    photo: 'M3 7h4l2-3h6l2 3h4v13H3zM12 9.5a3.5 3.5 0 1 0 .01 0',
    undo: 'M8 4 3 9l5 5M3 9h12a5.5 5.5 0 0 1 0 11h-4',
    redo: 'm16 4 5 5-5 5m5-5H9a5.5 5.5 0 0 0 0 11h4',
    back: 'm15 4-8 8 8 8',
    fit: 'M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5',
    closer: 'M12 5v14M5 12h14',
    farther: 'M5 12h14',
    warning: 'M12 3 2 21h20zm0 7v5m0 3h.01',
    tick: 'm4 13 5 5L20 6',
  };
</script>

<!-- More pictures for `Icon`. They are apart from the main sprite, which every spectator has to fetch. -->
<svg class="unseen" aria-hidden="true">
  {#each Object.entries(strokes) as [id, d] (id)}
    <symbol {id} viewBox="0 0 24 24">
      <path {d} fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round" stroke-linejoin="round" />
    </symbol>
  {/each}
</svg>
