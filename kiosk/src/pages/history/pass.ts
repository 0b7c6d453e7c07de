import type { Joined } from '../../api/generated';
import { passFor } from '../../api/passes';

/** Any code for a private game lets it be looked back on. */
export const anyPassFor = (game: string): Joined | undefined =>
  passFor(game, ['organiser', 'adjudicator', 'commentator', 'clerk', 'player']);
