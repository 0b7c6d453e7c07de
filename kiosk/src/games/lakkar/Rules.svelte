<script lang="ts">
  import RulesPage, { type Topic } from '../../ui/RulesPage.svelte';
  import Orbital from './parts/Orbital.svelte';
  import Token from './parts/Token.svelte';
  import './style.css';

  const topics: Topic[] = [
    {
      title: 'The idea',
      game: [
        'You are a cell of Special Circumstances, hidden in the mighty and cruel Lakkar Empire. You may bring it down, take it over, reform it or let it be. The story is mostly about what you need from each other.',
        'A moderator plays everybody else. An evening is an episode, and episodes make a series.',
      ],
      ours: ['Three to eight play, besides the moderator. The hub keeps count and never judges a scene.'],
    },
    {
      title: 'Making the cell',
      game: [
        'Settle together what the Empire is like and how you work in it. Then each take a role, a name, a desire, and two dramatic poles to be torn between. Nobody plays a drone or a Mind.',
        'Share at least two past events with others. Say what you want from each of them, and hear why you cannot have it.',
        'A Culture name gives star, home, given name, chosen name, family and estate. The given name and the family’s do for every day.',
      ],
      ours: ['Play can start before every sheet is whole, and any sheet can change later.'],
    },
    {
      title: 'Calling scenes',
      game: [
        'An episode has a theme. Everybody, the moderator too, calls scenes in an order drawn by lot. Say who is there, where, and whether it is dramatic or procedural.',
        'A scene without your own character costs a drama token, or your green token if it is procedural. The caller may let anybody in or out for nothing. Against the caller’s will, ducking out or crashing in costs a drama token, paid to the caller. If a duck leaves nothing to play, the caller calls another scene without you.',
      ],
      ours: [
        'A caller keeps a crasher out by giving their fee back, and then paying them a drama token or spending a benny. A caller may pass. Other challenges are settled by a show of hands.',
        'A latecomer calls last. Somebody who is away is left out of the order and the vote.',
      ],
    },
    {
      title: 'Dramatic scenes',
      game: [
        'A petitioner seeks something heartfelt from a granter. If it is granted, the granter earns a drama token; if not, the petitioner does. It comes from the other if they have one, and otherwise from the kitty.',
        'Two tokens force a concession, and three block the force. Others in the scene may chip in. Everybody starts an episode with none, and the moderator has one pool for all their characters.',
      ],
      ours: [
        'A force pays its two tokens to the granter, and a block its three to the petitioner, in place of the usual one. Tokens on the losing side go back to their owners.',
      ],
    },
    {
      title: 'Procedural scenes',
      game: [
        'Everybody has a green, a yellow and a red token. They come back when all three are spent, and carry over between episodes.',
        'The moderator spends one in secret, and a target card is turned. The cast spend theirs to draw cards. Then the moderator’s is shown: against green a card must match the target’s value, against yellow its suit, and against red its colour.',
      ],
      ours: [
        'Green draws two cards and yellow one. Red draws one, and then the best match on the table is knocked out: by value, then suit, then colour.',
        'A jack, queen, king or ace brings its drawer an advantage on green, and a complication on red. Only the cast draw, and characters have no ability scores.',
      ],
    },
    {
      title: 'Bennies',
      game: [
        'At the end everybody, the moderator too, secretly ranks the other players by how well they played their poles. Add up your ranks and take off your drama tokens. The two lowest gain a benny, and so does anybody who ties with either.',
        'Bennies keep. Spend one a scene at most: for a drama or procedural token, another card, the next call in place of your turn, to crash a scene or stop a crash, or to burn another player’s token.',
      ],
      ours: [
        'A benny that is spent between scenes counts towards the next one.',
        'If ballots are missing, each sum of ranks is scaled to a full vote, so that nobody gains or loses by being ranked on more of them.',
      ],
    },
    {
      title: 'Pausing',
      game: [],
      ours: [
        'Anybody may stop the scene, with a veto button or the Pause on their phone. The hub does not show or keep who it was. The moderator offers to skip, rewind or cut, and then resumes.',
      ],
    },
  ];
</script>

<div class="lakkar">
  <RulesPage name="Special Circumstances: Lakkar Cell" {topics}>
    {#snippet emblems()}<Token kind="drama" /><Orbital /><Token kind="benny" />{/snippet}
    The series is by the author of the chapter “Making and Playing Azad at Loncon 3”, after the Culture novels of Iain M.
    Banks. This work is based on the DramaSystem SRD (found at http://www.pelgranepress.com/?p=12485), a product of Robin
    D. Laws and Pelgrane Press, developed, written, and edited by Robin D. Laws, and licensed for our use under the
    <a href="http://creativecommons.org/licenses/by/3.0/">Creative Commons Attribution 3.0 Unported license</a>.
  </RulesPage>
</div>
