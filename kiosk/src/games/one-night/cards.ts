/** How cards look, and what they are called. What one can do now comes from the hub's offers. */
import type { NightEffect, NightNote, NightTrigger, OneNightView } from '../../api/generated';
import { placeName } from './game';

/** Each shape is a path on a grid of 24. */
const suits = {
  H: { name: 'Hearts', isRed: true, shape: 'M12 22C-6 10 5-4 12 6c7-10 18 4 0 16z' },
  S: { name: 'Spades', isRed: false, shape: 'M12 1C-4 13 5 22 11 16l-2 7h6l-2-7c6 6 15-3-1-15z' },
  C: {
    name: 'Clubs',
    isRed: false,
    shape: 'M12 1a5 5 0 0 0-4 8 5 5 0 1 0 3 7l-2 7h6l-2-7a5 5 0 1 0 3-7 5 5 0 0 0-4-8z',
  },
  D: { name: 'Diamonds', isRed: true, shape: 'm12 1 9 11-9 11-9-11z' },
  X: { name: '', isRed: false, shape: 'm12 1 3 8h9l-7 6 2 8-7-5-7 5 2-8-7-6h9z' },
};

const court: Record<string, string> = { J: 'Jack', Q: 'Queen', K: 'King', A: 'Ace' };

export const isJoker = (card: string): boolean => card.startsWith('X');
export const rankOf = (card: string): string => (isJoker(card) ? '' : card.slice(0, -1));
export const suitOf = (card: string): (typeof suits)['X'] => suits[(isJoker(card) ? 'X' : card.at(-1)) as 'X'];

export const cardName = (card: string): string =>
  isJoker(card) ? 'joker' : `${court[rankOf(card)] ?? rankOf(card)} of ${suitOf(card).name}`;

/** Its cell of Table II: a number card goes by its suit. */
export const cellOf = (card: string): string => (isJoker(card) ? 'X' : card.replace(/^\d+/, ''));

const gists: Record<string, string> = {
  H: 'Recruit, daunt, blind or turn',
  S: 'Ignore losses',
  C: 'Add to a combat, or destroy',
  D: 'Build or seize',
  JH: 'Transform their soldier',
  JS: 'Transform your soldier',
  JC: 'Transform your soldier',
  JD: 'Spy on their hand',
  QH: 'Seize from afar',
  QS: 'Cancel a card',
  QC: 'Raid their stash',
  QD: 'Trade a stash for 3',
  KH: 'Capture the fallen',
  KS: 'Rescue the fallen',
  KC: 'Kill an observer',
  KD: 'Spy on their stash',
  AH: 'Transform their piece',
  AS: 'Transform soldier or defender',
  AC: 'Transform soldier or attacker',
  AD: 'Transform blue or yellow',
  X: 'Transform any piece',
};

export const gistOf = (card: string): string => gists[cellOf(card)] ?? '';

export const verbs: Record<NightEffect, string> = {
  recruit: 'Recruit',
  demoralise: 'Demoralise',
  blind: 'Blind',
  'turn-over': 'Turn over',
  ignore: 'Ignore losses',
  add: 'Add to the combat',
  destroy: 'Destroy',
  build: 'Build',
  seize: 'Seize',
  transform: 'Transform',
  spy: 'Spy on their hand',
  annex: 'Seize',
  cancel: 'Cancel',
  raid: 'Raid their stash',
  sacrifice: 'Trade a stashed card',
  capture: 'Capture',
  rescue: 'Rescue',
  assassinate: 'Destroy an observer',
  uncover: 'Spy on their stash',
};

export const triggers: Record<NightTrigger, string> = {
  'i-attack': 'I attack there',
  'i-defend': 'I defend there',
  'any-combat': 'there is any combat there',
  'enemy-enters': 'the enemy enters',
  'enemy-plays': 'the enemy plays a card',
  'enemy-turn': 'the enemy’s turn starts',
};

export const noteText = (game: OneNightView, { effect, province, trigger }: NightNote): string =>
  `${verbs[effect]} in ${placeName(game, province)}, when ${triggers[trigger]}`;
