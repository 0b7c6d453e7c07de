import type { Battle, MorningtonView } from '../../../api/generated';
import { lastHolder, pieceName, playerOf, territoryOf } from '../game';
import type { OpenBattle } from './sheets.svelte';

/** What would come of a battle. */
export function outlook(game: MorningtonView, { winner, casualty, attacker, defender }: Battle): string {
  if ([...attacker.parts, ...defender.parts].some(({ source }) => source === 'die')) return 'The dice will decide.';
  const cost =
    casualty === null
      ? 'with no casualty'
      : `and loses ${typeof casualty === 'string' ? 'one ' : ''}${pieceName(game, casualty)}`;
  const verdict =
    winner === null ? 'A draw: both forces are destroyed.' : `${playerOf(game, winner).name} wins, ${cost}.`;
  const falls = [attacker, defender]
    .filter(({ player, territory }) => player !== winner && lastHolder(game, territory) === player)
    .map(({ player }) => `${playerOf(game, player).name} would be out.`);
  return [verdict, ...falls].join(' ');
}

/** Why a battle that is open on this screen can no longer be confirmed. */
export function whyGone(game: MorningtonView, { from, to, holder, enemy, request }: OpenBattle): string | undefined {
  if (territoryOf(game, from).holder !== holder || territoryOf(game, to).holder !== enemy) {
    const { attacker, defender } = game.last_battle ?? {};
    const isFought = [from, to].every((at) => at === attacker?.territory || at === defender?.territory);
    return isFought
      ? 'This battle has been fought already.'
      : 'One of its territories has changed hands, so this battle is off.';
  }
  const isIt = (other: { from: string; to: string } | null): boolean => other?.from === from && other.to === to;
  if (game.calls.some(({ battle }) => isIt(battle))) return 'This battle has been confirmed, and waits for its dice.';
  const asked = game.requests.find(isIt);
  if (!request || asked?.asked_at === request.asked_at) return undefined;
  return asked
    ? 'This battle has been declared afresh. See its new sum.'
    : 'This battle has been withdrawn or declined.';
}
