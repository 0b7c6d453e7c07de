<script lang="ts">
  import { counted } from '../../../api/words';
  import Primer from '../../../big-screen/cards/Primer.svelte';
  import { useGame } from '../game';
  import Board from '../parts/Board.svelte';
  import Card from '../parts/Card.svelte';
  import Piece from '../parts/Piece.svelte';

  const live = useGame();
  const lessons = $derived([
    {
      heading: 'Two empires',
      text: `Each wants the whole map. After ${counted(live.state.rounds, 'round')}, the most provinces win.`,
      picture: map,
    },
    {
      heading: 'No dice',
      text: 'A combat is a sum of strengths. The weaker side loses twice the difference.',
      picture: foes,
    },
    {
      heading: 'Hidden cores',
      text: 'A black pyramid hides smaller ones. A card lifts the shell, and even its owner may be surprised.',
      picture: cores,
    },
    {
      heading: 'Traps',
      text: 'A card left face down with the hub fires by itself when its moment comes. Or it is a bluff.',
      picture: cards,
    },
    { heading: 'You have a part', text: 'Scan the code to cheer, and to foretell the winner.', picture: foes },
  ]);
</script>

{#snippet map()}<div class="map"><Board game={live.state} /></div>{/snippet}
{#snippet foes()}
  <div>
    <Piece look={{ side: 'south', size: 'drone', colour: 'red' }} /><Piece
      look={{ side: 'north', size: 'drone', colour: 'green' }}
    />
  </div>
{/snippet}
{#snippet cores()}
  <div style:--piece="15em">
    <Piece look={{ side: 'south', size: 'queen', colour: 'black', cores: ['blue', 'yellow'] }} />
  </div>
{/snippet}
{#snippet cards()}<p><Card /> <Card card="8C" /></p>{/snippet}

<Primer {lessons} />

<style>
  div {
    --piece: 10em;
  }
  .map {
    width: 15em;
    height: 15em;
  }
  p {
    display: flex;
    gap: 0.3em;
    font-size: 1.75em;
  }
</style>
