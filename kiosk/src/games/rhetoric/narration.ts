import type { RhetoricView } from '../../api/generated';
import { seated } from '../../api/players';
import { capitalised } from '../../api/words';
import type { Narration } from '../../ui/narration/narrator.svelte';
import { courtierOf, cue, sceneName } from './game';

export const narration: Narration<RhetoricView> = {
  highlights: 'start scene matter line caprice struck fall veto adopted victory undo'.split(' '),
  standing(game, seat) {
    if (game.status !== 'playing') return `${cue(game)}.`;
    const bids = Object.entries(game.board).flatMap(([square, bid]) =>
      bid
        ? `${courtierOf(game, bid.player).name} bids ${bid.amount} ${capitalised(bid.currency)} on ${capitalised(square)}`
        : [],
    );
    const purses = seated(game).map(
      ([id, { name, low, high, exiled }]) =>
        `${id === seat ? 'You have' : `${name} has`} ${low} Low and ${high} High${exiled ? ', in exile' : ''}`,
    );
    return `${[sceneName(game), cue(game), ...bids, ...purses].join('. ')}.`;
  },
};
