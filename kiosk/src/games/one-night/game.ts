/** The view of One-Night Strategic Azad, and ways of reading it. No rule is worked out here. */
import type {
  NightCause,
  NightMatter,
  NightSide,
  NightUnitView,
  OneNightCommand,
  OneNightView,
} from '../../api/generated';
import { useLive, type Live } from '../../api/live.svelte';
import type { Player } from '../../api/players';
import { Sender } from '../../api/sender';
import { armsOf } from '../../ui/heraldry';
import './style.css';

export const sides = ['south', 'north'] as const;

export const useGame = (): Live<OneNightView> => useLive() as Live<OneNightView>;
export const useSender = (): Sender<OneNightCommand, OneNightView> => new Sender(useGame());

export const rivalOf = (side: NightSide): NightSide => (side === 'south' ? 'north' : 'south');

export const liveryOf = (side: NightSide): string => armsOf(sides.indexOf(side)).colour;

export const playerOf = (game: OneNightView, side: NightSide): Player => ({
  seat: sides.indexOf(side),
  name: game[side].name,
});

export const unitsOf = (game: OneNightView, ids: number[]): NightUnitView[] =>
  ids.flatMap((id) => game.units[id] ?? []);

export const labelOf = (game: OneNightView, province: number): string =>
  game.floor.territories[province - 1]?.label ?? String(province);

export function placeName(game: OneNightView, province: number): string {
  const name = game.floor.territories[province - 1]?.name;
  return name ? `${name} (${labelOf(game, province)})` : `province ${labelOf(game, province)}`;
}

export function roundName({ status, turn, rounds }: OneNightView): string {
  if (status === 'finished') return 'Daybreak';
  return turn ? `Round ${turn.round} of ${rounds}` : 'Nightfall';
}

const matters: Record<NightMatter, string> = {
  redraw: 'may change a card',
  cancel: 'may answer that card',
  defend: 'may play a card in defence',
  losses: 'chooses who falls',
  rescue: 'may try a rescue',
  capture: 'may try a capture',
  discard: 'must give up a stashed card',
};

const causes: Record<NightCause, string> = {
  conquest: 'by conquest',
  concession: 'by concession',
  rounds: 'on the count',
  called: 'on the count, at time',
};

/** What the table is waiting for, in a sentence. */
export function cue(game: OneNightView): string {
  const { ending, question, turn, stage } = game;
  if (ending) return ending.winner ? `${game[ending.winner].name} wins ${causes[ending.cause]}` : 'The game is drawn';
  if (game.lacks_secrets) return 'This copy lacks its secrets, and cannot go on';
  if (question) return `${game[question.side].name} ${matters[question.matter]}`;
  if (turn) return `${game[turn.side].name} ${turn.is_bonus ? 'has a bonus turn' : 'to play'}`;
  if (stage === 'waiting') return 'The table is laid';
  return stage === 'assembling' ? 'Pieces are being built in secret' : 'Pieces are being placed in secret';
}
