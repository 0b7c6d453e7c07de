import type { MorningtonView } from '../../api/generated';
import { counted } from '../../api/words';
import type { Narration } from '../../ui/narration/narrator.svelte';
import { clockReading, lawsInForce, openRules, playerOf } from './game';
import { headline } from './parts/news';

const PLACES_TOLD = 4;

function standing(game: MorningtonView, seat: string | undefined, now: number): string {
  const { seats, text } = headline(game);
  if (game.proclaimed || game.status === 'setup') return `${text}.`;
  const { tracking, slot_minutes: slot } = game.options;
  const me = game.players[seat ?? ''];
  const others = game.standings
    .slice(0, tracking === 'rules' ? 0 : PLACES_TOLD)
    .filter((id) => seats.length > 2 || !seats.includes(id))
    .map((id) => `${playerOf(game, id).name} has ${playerOf(game, id).territories}`);
  const own = me && [
    tracking !== 'rules' && counted(me.territories, 'territory', 'territories'),
    tracking === 'units' && counted(me.grapes, 'grape'),
    counted(me.peppers, 'pepper'),
  ];
  const sentences = [
    ...openRules(game).map(({ number }) => `Rule ${number} is open to a veto`),
    text,
    others.join(', '),
    own && `You have ${own.filter(Boolean).join(', ')}`,
    `Rules in force: ${lawsInForce(game).length}`,
    slot && `Time left: ${counted(Math.max(0, Math.ceil(slot - clockReading(game, now) / 60_000)), 'minute')}`,
    game.clock.paused && 'Play is paused',
  ];
  return `${sentences.filter(Boolean).join('. ')}.`;
}

export const narration: Narration<MorningtonView> = {
  highlights: 'battle clash proposal rule veto adopted struck reminder fall victory clock last-call time-up undo'.split(
    ' ',
  ),
  standing,
  isRealTime: true,
};
