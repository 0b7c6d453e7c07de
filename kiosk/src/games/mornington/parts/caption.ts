import type { MorningtonView, Part, Side } from '../../../api/generated';
import { counted } from '../../../api/words';
import { lawOf, pieceName, territoryOf } from '../game';

/** Where a part of a side's strength comes from. */
export function caption(game: MorningtonView, side: Side, part: Part): string {
  switch (part.source) {
    case 'units':
      return 'Units';
    case 'combined-arms':
      return `Combined arms, ${counted(part.sets, 'set')}`;
    case 'support':
      return `Support, ${part.artillery} artillery`;
    case 'tactical-advantage':
      return 'Tactical advantage';
    case 'terrain':
      return territoryOf(game, side.territory).terrain?.name ?? 'Terrain';
    case 'invented-unit':
      return pieceName(game, part.rule);
    case 'rule':
    case 'die':
      return lawOf(game, part.rule)?.name ?? `Rule ${part.rule}`;
    case 'adjudicator':
      return part.reason;
  }
}
