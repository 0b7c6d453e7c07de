<script lang="ts">
  import RulesPage, { type Topic } from '../../ui/RulesPage.svelte';
  import Portrait from './parts/Portrait.svelte';

  const topics: Topic[] = [
    {
      title: 'The idea',
      game: [
        'Courtiers compete to marry a Queen of uncertain temper. They argue matters of state in character, back their arguments with coins, and each compose a sonnet, which is also their character sheet.',
        'There are three scenes, with a verse of four lines for each, and then an endgame for the closing couplet.',
      ],
      ours: [
        'Three to eight play. The organiser may give the Queen another title, name and pronouns.',
        'A latecomer enters while a scene is opening, with the table’s lowest Nature and Artifice, and leaves the earlier verses unwritten. A player who must leave may hand their seat and their poem to somebody new.',
      ],
    },
    {
      title: 'Cards and lines',
      game: [
        'Everybody writes seven cards, with a rhyme across the two sides of each. You take a card knowing only its face. In a verse your lines end on one face, then another, then the two backs.',
        'Aim for ten syllables with a stress on every second one. Nothing happens if you miss.',
        'A line earns one Low coin and one High. You may also claim up to two figures of speech in it. A low figure, such as a pun or a cliché, earns a point of Nature and another Low. A high one, such as a metaphor or alliteration, earns a point of Artifice and another High.',
      ],
      ours: [
        'A named figure counts once in a line. If the table has chosen to allow it, three quarters of the other players can strike the latest claim or move it to the other column, until the next turn ends.',
      ],
    },
    {
      title: 'A scene',
      game: [
        'One player says what troubles the realm: the oldest at first, and afterwards whoever was first exiled from the last scene. Everybody takes a Low for each point of Nature, and writes a first line.',
        'Then turns go round. On yours, you bid, write a line, or beseek the Queen.',
      ],
      ours: ['Purses and the board are emptied between scenes.'],
    },
    {
      title: 'Bidding',
      game: [
        'Eight squares each name a subject. To take one, argue from that subject: basely if you pay in Low, loftily if in High. An empty square costs one coin. To beat a bid, go up one or two steps of the ladder 1 Low, 1 High, 2 Low, 2 High, and so on. The beaten coins are lost.',
      ],
      ours: ['You may outbid yourself.'],
    },
    {
      title: 'Beseeking, and Caprice',
      game: [
        'To beseek, roll two dice and speak as the Queen. Whoever holds the square rolled earns a coin of the kind that they bid.',
        'A 2, 7 or 12 is Caprice. Each player may forswear one bid and have its coins back. Then the dice are rolled until a square comes up. Its bid is lost, and its owner spends their next turn writing.',
      ],
      ours: ['The second roll waits until every bidder has answered, or for fifteen seconds.'],
    },
    {
      title: 'Exile, and the final decision',
      game: [
        'With no coins, no bids and no lines left to write, you are exiled for the rest of the scene. You may use the time to begin your next verse.',
        'When every verse is complete and somebody is in exile, a beseeker may ask for the final decision. The holder of the square rolled wins the scene and a point of their choice. Caprice now exiles its victim. The last player left at court also wins.',
      ],
      ours: [
        'After two rounds with no bid and no line, the Adjudicator or most of the table can move things on. Verses must then be finished, and the decision needs no exile.',
      ],
    },
    {
      title: 'The endgame',
      game: [
        'You begin with a Low for each point of Nature and a High for each of Artifice, and a bid may climb up to four steps. The winner becomes Consort. Those who run out of means flee the realm, those whom Caprice takes are executed, and the rest remain in favour.',
      ],
      ours: [
        'A sestina game has six scenes of six lines, on six words that change places each time. Its endgame is the three-line envoi, with two of the words in each line.',
      ],
    },
  ];
</script>

<RulesPage name="Blood, Love, and Rhetoric" {topics}>
  {#snippet emblems()}
    {#each ['pleased', 'serene', 'furious'] as const as temper (temper)}<span><Portrait {temper} /></span>{/each}
  {/snippet}
  The game is <cite>Blood, Love, and Rhetoric</cite>, written by Jeff R. for Game Chef 2011.
</RulesPage>

<style>
  span {
    font-size: 2.6em;
  }
</style>
