import type { MorningtonView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { ruleOf } from '../game';

/** The approved photo of the unit that a rule designed. */
export function photoOf(live: Live<MorningtonView>, rule: number): number | undefined {
  const plant = ruleOf(live.state, rule)?.design?.at;
  return (plant === undefined ? undefined : live.show?.commissions[plant]?.photo) ?? undefined;
}
