<script lang="ts">
  import Icon from '../../ui/Icon.svelte';
  import RulesPage, { type Topic } from '../../ui/RulesPage.svelte';

  const topics: Topic[] = [
    {
      title: 'The idea',
      game: [
        'Would-be emperors stand on a floor taped into territories and make war with fruit, all at once and with no turns. They make up new rules as they go, with as much authority as they can muster. An Adjudicator in a tall hat has the last word on everything.',
        'Each starts at the edge with 6 apples (infantry), 5 oranges (cavalry), 4 bananas (artillery), 5 grapes (money) and 1 pepper.',
      ],
      ours: [
        'The organiser may change the starting fruit and give the game a time slot. The bank never refuses to pay.',
        'A latecomer gets the same start from the bank, in an empty territory away from the armies. A player who must leave may hand their seat, with all its land and fruit, to somebody new.',
      ],
    },
    {
      title: 'Moving and buying',
      game: [
        'Stepping into an empty territory next door earns a grape. Walking out of one and leaving it bare costs a grape. Units travel any distance within their own joined-up land.',
        'Infantry cost 3 grapes, cavalry 4 and artillery 5, and appear in any territory that the buyer holds.',
      ],
      ours: [
        'The grape is earned every time, whoever held the place before. Gain and cost fall together, so marching a whole force into empty land is free. Without a grape you may not empty a territory into your own. Losing one in battle costs nothing.',
      ],
    },
    {
      title: 'Battle',
      game: [
        'Either of two neighbours may start one. A side counts 1 for each unit, 2 for each full set of the three fruits, and 2 for each of its bananas next to the fight. It adds 2 if it is all of one kind and faces only the kind that it beats: infantry beats cavalry, cavalry beats artillery, artillery beats infantry.',
        'The weaker force is wiped out, and a tie wipes out both. A winner with less than double the loser’s strength gives up one unit of their choice.',
      ],
      ours: [
        'Everything in the two territories fights. Supporting bananas stand in other territories, count once and are never lost. The cheapest unit is taken as the casualty, and the winner may swap it until that force next changes. A lone winner can be its own casualty.',
      ],
    },
    {
      title: 'New rules, and the veto',
      game: [
        'Any player may announce a new rule, and then pauses. It becomes law unless somebody gives up their pepper to veto it. A player who only hears of it later may veto it then. The Adjudicator may amend a rule or throw it out.',
      ],
      ours: [
        'The pause is 5 seconds, and can be stretched once by 5 more. A player has one rule open at a time and cannot veto their own. The earliest press spends its pepper; any other in the next 2 seconds is free, unless it names another rule. A late veto needs the Adjudicator’s consent, and undoes nothing already done.',
        'When the hub applies a rule, a turn is a minute. Nobody leads or is last while all are level. A ban or a toll counts where a move starts and ends, and not on the way. You must be able to pay for what you choose to do; otherwise you pay what you have. No rule sets off another, and a rule repeals only an earlier one.',
      ],
    },
    {
      title: 'Plants and terrain',
      game: [
        'A heap of Lego is a manufacturing plant. Its holder recruits a spectator as Plant Manager, who builds a new unit. What that unit does is proposed like any rule; if vetoed, it is ordinary fruit.',
        'Furniture or food in a territory is terrain, and does whatever the table agrees.',
      ],
      ours: [
        'A plant builds once, and unfinished work changes hands with it. A built unit has strength 3 unless agreed otherwise, is of no kind, and is worth 5 grapes. Terrain may aid its defender, hold units for some seconds after any arrive, or yield something every few minutes.',
      ],
    },
    {
      title: 'Winning',
      game: [
        'The last player with any units wins, though a cabal may share the victory. Peppers can be traded as part of a deal.',
      ],
      ours: [
        'Grapes and yields trade freely too. A player with no units is out, and their fruit goes to the bank. If the last two fall together nobody wins. Standings go by territories, then the price of units, then grapes, and the Adjudicator may end the game on them.',
      ],
    },
  ];
</script>

<RulesPage name="Mornington Azad" {topics}>
  {#snippet emblems()}
    {#each ['infantry', 'cavalry', 'artillery', 'grapes', 'peppers'] as name (name)}<Icon {name} />{/each}
  {/snippet}
  The game is <cite>Azad (Mornington Planet Edition)</cite>, by the author of the chapter “Making and Playing Azad at
  Loncon 3”, after <cite>The Player of Games</cite> by Iain M. Banks.
</RulesPage>
