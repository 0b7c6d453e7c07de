import type { Line, MorningtonView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { counted, listed } from '../../../api/words';

const SHOWN_FOR = 4500;
/** While another rule is open, news must not hide its countdown for long. */
const SHOWN_IN_HASTE_FOR = 1800;

/** The veto or fall that the hall has only just been told of. It is read from the feed, so an undo takes it away. */
export function breakingNews(live: Live<MorningtonView>): Line | undefined {
  const latest = live.view.feed.findLast(({ kind }) => kind === 'veto' || kind === 'fall');
  const shownFor = live.state.rules.some(({ status }) => status === 'open') ? SHOWN_IN_HASTE_FOR : SHOWN_FOR;
  return latest && live.now - latest.at < shownFor ? latest : undefined;
}

/** Who is winning, for somebody who has just walked up. */
export function headline(game: MorningtonView): { seats: string[]; text: string } {
  const namesOf = (ids: string[]): string => listed(ids.map((id) => game.players[id]?.name ?? id));
  if (game.proclaimed) {
    const names = namesOf(game.winners);
    return {
      seats: game.winners,
      text: game.winners.length > 1 ? `${names} win as a cabal` : `${names || 'Nobody'} wins`,
    };
  }
  if (game.status === 'setup') return { seats: [], text: 'The players are taking their places' };
  const players = Object.values(game.players);
  if (game.options.tracking === 'rules')
    return { seats: [], text: `${players.filter(({ fallen }) => !fallen).length} players remain` };
  const most = Math.max(...players.map(({ territories }) => territories));
  const seats = game.standings.filter((id) => game.players[id]?.territories === most);
  const land = counted(most, 'territory', 'territories');
  return {
    seats,
    text:
      seats.length > 1
        ? `${seats.length > 2 ? `${seats.length} players` : namesOf(seats)} are level on ${land}`
        : `${namesOf(seats)} leads with ${land}`,
  };
}
