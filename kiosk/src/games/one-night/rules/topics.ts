import type { Topic } from '../../../ui/RulesPage.svelte';

export const topics: Topic[] = [
  {
    title: 'The idea',
    game: [
      'Two players fight over a map of provinces with grunts, pyramids and a deck of 54 cards. There are no dice. The uncertainty is in what is hidden: the cards, and the smaller pyramids inside the black ones.',
    ],
    ours: [
      'The map is our own: thirty provinces, the same from either end. Any floor from the editor also serves.',
      'You lose if you have no province, or if you concede. Otherwise the game ends after 20 rounds, or as many as the organiser chose. The most provinces win, then the most strength, or else it is a draw.',
      'The hub is the neutral party. It shows your secrets to nobody, officials included, until the game is over.',
    ],
  },
  {
    title: 'Setting up',
    game: [
      'A major piece is a black queen over a drone over a pawn. A minor piece is a black drone over a pawn. Whoever builds a piece picks the colours of its hidden cores, and a marker on top shows who owns it.',
      'Build three of each: two for yourself and one for your opponent. The pieces are then shuffled, so that you do not know which is which.',
      'Each player is dealt six cards. The lower total goes first, with court cards and aces at 10. While that hand trails by 9 or more, its owner may change its lowest card.',
    ],
    ours: [
      'You start with three homes, a grunt in each, and your six pieces placed among them in secret.',
      'A joker counts 10. Equal totals are settled by lot. The hub says only who leads, and whether they may change a card.',
    ],
  },
  {
    title: 'A turn',
    game: [
      'First, recruit in your provinces. You have a point for every three of them, and never fewer than 3. A grunt costs 1, a minor piece 2 and a major piece 3.',
      'Then attack, as often as you can. Then move into empty provinces next door, as often as you like, always leaving somebody behind.',
      'Then build or turn over resources with Diamonds. Then make one free move from a province of yours to another, which may leave the first empty. Last, draw a card.',
    ],
    ours: [
      'You choose the cores of a piece that you recruit, and know them. Pyramids never run out, but each side has only 30 grunts.',
      'Each unit enters one empty province in a turn, or the first player could take most of the map at once. The two provinces of the free move need not be joined. An empty deck is replaced by the shuffled discards.',
      'A province with both sides in it is contested. It counts for neither, nobody recruits or builds there, and either side may attack within it.',
    ],
  },
  {
    title: 'Combat',
    game: [
      'Attack a province with any of your units next to it that have not attacked this turn. Each side adds up its strength, with at most one card. The loser owes casualties of twice the difference.',
    ],
    ours: [
      'Equal strengths cost nobody anything. The loser chooses among the units that fought, until the debt is paid or none is left. A unit with no figure as a casualty counts its present strength. Observers go last.',
      'Ranged pieces help an attack that somebody next door makes, and any defence in range. Those that help are not lost.',
      'A province that has been emptied is entered by an ordinary move.',
    ],
  },
  {
    title: 'Cards and the stash',
    game: [
      'You may play two cards in your turn. Instead of playing one face up, you may lay it face down in your stash, with a note of where and when it acts. A stash holds one card, and one more for each of your philosophers.',
      'On the enemy’s turn you can play only from your stash, or through an observer.',
    ],
    ours: [
      'A note names a province, an effect and a trigger: you attack, you defend, any combat, the enemy enters, the enemy plays a card, or the enemy’s turn starts. The hub fires the card for you. A card with no note is a bluff, unless it is the Queen of Spades.',
      'A card that fires acts on the strongest units that it can, in its province or attacking it. With nothing to act on, it stays hidden. An effect that cannot fire on the enemy’s turn can wait only for an attack of yours. Recruiting, and the number cards of Diamonds, take no note.',
      'Whenever you might hold an answer, the hub asks you, whether you do or not. So the wait tells your opponent nothing.',
      'A ten is a number card. A card with nothing to act on cannot be played. A stash that is over its limit is cut down by its owner.',
      'Number cards and the Jack of Hearts reach units in one province, where you have units or next door. Each unit counts at its present strength, and at least 1.',
      'On your own turn, each observer allows one more card, in a combat in its province or next to it.',
      'A grunt is a soldier for the King of Clubs. A face-down card is picked by lot. One that is shown from a hand goes back, and one that is shown in a stash stays face up.',
    ],
  },
  {
    title: 'What befalls a piece',
    game: [
      'A piece that is transformed loses its outer pyramid, and plays on as the one beneath. One that is turned over changes sides.',
      'A blind unit cannot attack, loses 1 strength but never its last, and wanders next door by lot on its owner’s turn. A demoralised unit cannot move or attack, and has half its strength, rounded down. Both recover when their owner’s turn ends.',
    ],
    ours: [
      'A pawn cannot be transformed. An observer has strength 0 before any university. A blind unit wanders as its owner’s turn starts, unless it is demoralised too.',
      'To ignore casualties is to owe that many fewer. A bonus turn does not count towards the rounds.',
      'A province holds one resource of each kind, and an upgrade replaces the plain one. A resource serves only its owner, and stays theirs until it is turned over. A card builds or turns over one. An upgraded university saves the strongest piece that it can, without asking.',
    ],
  },
];
