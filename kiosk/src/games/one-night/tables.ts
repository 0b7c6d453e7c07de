/** Tables I and II and the resources in words, for the rules page and for a player who is choosing. */
import type { NightColour, NightWorks } from '../../api/generated';

export type Core = 'drone' | 'pawn';

export const powers: Record<NightColour, Record<Core, string>> = {
  black: { drone: 'Strength 3.', pawn: 'Strength 4.' },
  red: {
    drone: 'Strength 4, but pays only 2 as a casualty.',
    pawn: 'Strength 4, and 2 as a casualty. Helps from two provinces away.',
  },
  green: { drone: 'Strength 2, but pays 4 as a casualty.', pawn: 'Strength 3, but pays 6 as a casualty.' },
  blue: {
    drone: 'Lets you play a card on their turn, in a combat where it stands.',
    pawn: 'Lets you play two cards on their turn, in a combat here or next door.',
  },
  yellow: {
    drone: 'Strength 1. One more stashed card. If it falls, they draw a card.',
    pawn: 'Strength 1. One more stashed card, and one more drawn. If it falls, they get a turn.',
  },
};

const OWN_SOLDIER = 'Transform a soldier of yours.';

/** By `cellOf`. */
export const cardTexts: Record<string, string> = {
  H: 'Gain its number in recruitment points; or demoralise or blind units up to that strength; or turn half as much to your side.',
  S: 'When you lose a combat, ignore casualties up to its number.',
  C: 'Add its number to your side of a combat; or destroy units up to half that strength.',
  D: 'Build a resource that costs up to half its number; or turn over one that costs up to its number, in a province of yours.',
  JH: 'Transform an enemy soldier.',
  JS: OWN_SOLDIER,
  JC: OWN_SOLDIER,
  JD: 'See a random card of the enemy’s hand, if your observer is with or next to their philosopher.',
  QH: 'Turn over an enemy resource within three provinces of a philosopher of yours.',
  QS: 'Cancel a card as the enemy plays it. In your stash she needs no note.',
  QC: 'Show and destroy a card of the enemy’s stash. They draw a card.',
  QD: 'Lose a card of your own stash, and draw three.',
  KH: 'An enemy piece that would fall in a combat moves next door, joins you and transforms.',
  KS: 'A piece of yours that would fall in a combat moves next door and transforms.',
  KC: 'Destroy an enemy observer that is with or next to an attacker or soldier of yours.',
  KD: 'Turn a random card of the enemy’s stash face up, with its note, if your observer is with or next to their philosopher.',
  AH: 'Transform an enemy piece that is with or next to a philosopher of yours.',
  AS: 'Transform a soldier or defender of yours.',
  AC: 'Transform a soldier or attacker of yours.',
  AD: 'Transform an observer or philosopher of yours.',
  X: 'Transform any piece, yours or theirs.',
};

export const benefits: Record<NightWorks, { plain: string; upgraded: string }> = {
  barracks: {
    plain: 'Your red attacker pieces here get +1, in attack or defence.',
    upgraded: 'It serves next door too.',
  },
  fortress: {
    plain: 'Your green defender pieces here get +1, in attack or defence.',
    upgraded: 'It serves next door too.',
  },
  university: {
    plain: 'Your blue observer pieces here get +2.',
    upgraded: 'It serves next door too, and once a turn a piece here transforms instead of falling.',
  },
  temple: {
    plain: 'Your yellow philosopher pieces here get +2.',
    upgraded: 'It serves next door too, and gives 2 recruitment points a turn.',
  },
};
