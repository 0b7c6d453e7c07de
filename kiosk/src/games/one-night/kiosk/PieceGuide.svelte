<script lang="ts">
  import type { NightColour } from '../../../api/generated';
  import { capitalised } from '../../../api/words';
  import SceneFrame from '../../../big-screen/SceneFrame.svelte';
  import Piece from '../parts/Piece.svelte';
  import { callings, colours } from '../pieces';

  const talents: Record<NightColour, string> = {
    black: 'Steady, and may hide anything',
    red: 'Hits hard, and falls easily',
    green: 'Soaks up the casualties',
    blue: 'Plays cards out of turn',
    yellow: 'More traps, and costly to lose',
  };
</script>

<SceneFrame title="The five pyramids" glow="#26357e">
  <ul>
    {#each colours as colour (colour)}
      <li>
        <Piece look={{ side: 'south', size: 'drone', colour }} isBare />
        <b>{capitalised(callings[colour].name)}</b>
        {talents[colour]}
      </li>
    {/each}
  </ul>
</SceneFrame>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    align-content: center;
    gap: 0.4em;
    font-size: 1.3em;
    line-height: 1.1;
    text-align: center;
    --piece: 7.5em;
  }
  b {
    display: block;
    margin: 0.3em 0;
    font-size: 1.05em;
    color: var(--gold);
  }
</style>
