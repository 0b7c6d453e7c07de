/** What a stroke means. */
import type { MorningtonView } from '../../../api/generated';
import { listed } from '../../../api/words';
import { labelOf, playerOf } from '../game';

export type Intent =
  /** `player` is unset if the stroke began on nobody's land. */
  | { is: 'take'; player: string | undefined; from: string | undefined; way: string[] }
  | { is: 'battle'; player: string; from: string; to: string; enemy: string };

/** `inHand` takes what a stroke crosses, if it begins on nobody's land. */
export function intentOf(
  stroke: string[],
  holderOf: (at: string) => string | undefined,
  inHand: string | undefined,
  followsUnits: boolean,
): Intent | undefined {
  const [start, end] = [stroke[0], stroke.at(-1)];
  if (start === undefined || end === undefined || start === end) return undefined;
  const [player, enemy] = [holderOf(start), holderOf(end)];
  const empty = stroke.filter((at) => holderOf(at) === undefined);
  if (player === undefined) return { is: 'take', player: inHand, from: undefined, way: empty };
  const from =
    stroke.slice(0, empty[0] === undefined ? -1 : stroke.indexOf(empty[0])).findLast((at) => holderOf(at) === player) ??
    start;
  if (followsUnits && enemy === player) return { is: 'take', player, from: start, way: [end] };
  if (empty.length > 0) {
    const viaOwn = followsUnits && from !== start;
    return { is: 'take', player, from: viaOwn ? start : from, way: viaOwn ? [from, ...empty] : empty };
  }
  if (enemy === undefined || enemy === player) return undefined;
  // A stroke that wanders names no source clearly, so the attack is from where it began.
  return { is: 'battle', player, from: start, to: end, enemy };
}

/** Shown while the finger is still down. */
export function inWords(game: MorningtonView, intent: Intent, isDecided: boolean): string {
  const [name, label] = [(id: string) => playerOf(game, id).name, (at: string) => labelOf(game, at)];
  if (intent.is === 'battle') {
    const { player, from, to, enemy } = intent;
    return `${name(player)} in ${label(from)} ${isDecided ? 'beats' : 'attacks'} ${name(enemy)} in ${label(to)}`;
  }
  const verb = game.options.tracking === 'units' ? 'moves to' : 'takes';
  return `${intent.player === undefined ? 'Somebody' : name(intent.player)} ${verb} ${listed(intent.way.map(label))}`;
}
