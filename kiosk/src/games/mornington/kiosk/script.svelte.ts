/** What the director cuts to in Mornington Azad. */
import { prefersReducedMotion } from 'svelte/motion';
import type { Cast, Line, MorningtonView, RuleView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { fromLine, type Direction, type Script } from '../../../big-screen/direction.svelte';
import { Rank, type Moment } from '../../../big-screen/director';
import { labelOf, laws, openRules, ruleOf } from '../game';
import { actionOf, type Action } from './action';
import { beatAt, countingTime } from './tally';

export type Scene =
  | { kind: 'battle' | 'capture'; action: Action }
  | { kind: 'unveiling'; action: Action; rule: number }
  | { kind: 'dice'; cast: Cast; line: Line }
  | { kind: 'countdown'; rule: number }
  | { kind: 'veto' | 'fall' | 'victory' | 'last-call'; line: Line };

const VERDICT = 2800;
const SHORT_STORY = 3600;
const HEADLINE = 4500;
/** While another rule is open, news must not hide its countdown for long. */
const HEADLINE_IN_HASTE = 1800;
/** Of a longer window, only the end is cut to. */
const LAST_SECONDS = 10_000;

function countdown(live: Live<MorningtonView>, { number, window }: RuleView): Moment<Scene>[] {
  if (window?.countdown.is !== 'running') return [];
  const { closes_at: closes } = window.countdown;
  const at = closes - Math.min(window.length, LAST_SECONDS);
  let closedAt: number | undefined;
  // It stays a moment for the verdict's stamp, however early that comes.
  const stands = (): boolean => {
    const rule = ruleOf(live.state, number);
    if (rule?.status === 'open')
      return rule.window?.countdown.is === 'running' && rule.window.countdown.closes_at === closes;
    closedAt ??= live.now;
    return rule !== undefined && rule.status !== 'vetoed' && live.now < closedAt + HEADLINE_IN_HASTE;
  };
  const scene = { kind: 'countdown', rule: number } as const;
  return [{ key: `rule ${number} ${at}`, at, length: closes - at + VERDICT, rank: Rank.notable, scene, stands }];
}

/** While a rule `isClosing`, only a headline may take its place. */
function moments(live: Live<MorningtonView>, isClosing: boolean): Moment<Scene>[] {
  const game = live.state;
  const open = openRules(game);
  const headline = (kind: 'veto' | 'fall' | 'victory' | 'last-call', sound: Moment<Scene>['sound']): Moment<Scene>[] =>
    fromLine<Scene>(live, kind, (line) => ({
      scene: { kind, line },
      rank: Rank.headline,
      length: open.length > 0 ? HEADLINE_IN_HASTE : HEADLINE,
      sound,
    }));
  const urgent = [
    ...headline('victory', 'fanfare'),
    ...headline('veto', 'gong'),
    ...headline('fall', 'lament'),
    ...headline('last-call', 'bell'),
    ...open.flatMap((rule) => countdown(live, rule)),
  ];
  if (isClosing) return urgent;
  const fight = (line: Line): Pick<Moment<Scene>, 'scene' | 'rank' | 'length' | 'sound'> | undefined => {
    const action = actionOf(game, line);
    if (!action) return undefined;
    const [scene, sums] = [{ kind: 'battle', action } as const, action.fight?.sums];
    if (!sums) return { scene, rank: Rank.routine, length: SHORT_STORY, sound: 'verdict' };
    const hasInvention = [sums.attacker, sums.defender].some(({ units }) => units.invented?.length);
    const rank = hasInvention ? Rank.notable : Rank.routine;
    return { scene, rank, length: countingTime(sums) + VERDICT, sound: 'drums' };
  };
  return [
    ...urgent,
    ...fromLine<Scene>(live, 'battle', fight),
    ...fromLine<Scene>(live, 'clash', fight),
    // Of the moves, only the taking of a plant or of a rival's home is a story.
    ...fromLine<Scene>(live, 'move', (line) => {
      const action = actionOf(game, line);
      if (!action || !line.text.includes(' takes ')) return undefined;
      const isHome = Object.entries(game.players).some(([id, { home }]) => home === action.to && id !== action.player);
      if (!isHome && !game.territories[action.to]?.plant) return undefined;
      return { scene: { kind: 'capture', action }, rank: Rank.minor, length: SHORT_STORY };
    }),
    ...fromLine<Scene>(live, 'dice', (line) => {
      const cast = game.last_cast;
      if (cast?.seq !== line.seq) return undefined;
      return { scene: { kind: 'dice', cast, line }, rank: Rank.minor, length: SHORT_STORY, sound: 'dice' };
    }),
    // An appointment is a line of the same kind, but names its plant with "of".
    ...fromLine<Scene>(live, 'plant', (line) => {
      const [territory, there] =
        Object.entries(game.territories).find(
          ([id, { plant }]) => plant?.built && line.text.endsWith(` in ${labelOf(game, id)}.`),
        ) ?? [];
      const rule = there?.plant?.rule;
      if (territory === undefined || rule === undefined || line.seat === undefined) return undefined;
      return {
        scene: { kind: 'unveiling', action: { line, player: line.seat, to: territory }, rule },
        rank: Rank.notable,
        length: 7000,
        sound: 'flourish',
      };
    }),
  ];
}

export function scriptOf(live: Live<MorningtonView>): Script<Scene> {
  const isClosing = $derived(
    openRules(live.state).some(
      ({ window }) => window?.countdown.is === 'running' && window.countdown.closes_at - live.now <= LAST_SECONDS,
    ),
  );
  const hasMap = (): boolean => live.state.options.tracking !== 'rules';
  return {
    moments: () => moments(live, isClosing),
    // A hub that follows only the rules has them on the screen already.
    hasRules: () => hasMap() && laws(live.state).some(({ status }) => status !== 'open'),
    stirredAt: () => live.latestNews?.at,
    isStaged: () => hasMap() && live.state.status === 'playing' && !live.state.clock.paused,
  };
}

/** How far the sum of the battle that is on has been counted. */
export function beatOf({ shot }: Direction<Scene>, now: number): number | undefined {
  const sums = shot?.scene.kind === 'battle' ? shot.scene.action.fight?.sums : undefined;
  return shot && sums && beatAt(sums, prefersReducedMotion.current ? Infinity : now - shot.began);
}
