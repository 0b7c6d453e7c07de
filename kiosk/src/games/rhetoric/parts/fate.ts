import type { CourtierView, RhetoricView } from '../../../api/generated';
import { seated } from '../../../api/players';

/** What became of a courtier, to follow their name. */
export function epitaph({ queen }: RhetoricView, { fate }: CourtierView): string {
  switch (fate) {
    case 'consort':
      return `Consort to ${queen.name}`;
    case 'favoured':
      return `Grew old in ${queen.their} favour`;
    case 'fled':
      return 'Fled the realm, never to return';
    case 'executed':
      return 'Executed for treason';
    case null:
      return 'Still at court';
  }
}

const RANKS = ['consort', 'favoured', 'fled', 'executed'];

/** The happiest first. */
export const byFate = (game: RhetoricView): [string, CourtierView][] =>
  seated(game).sort(([, a], [, b]) => RANKS.indexOf(a.fate ?? '') - RANKS.indexOf(b.fate ?? ''));
