/** What the director cuts to in Mornington Azad. */
import type { Battle, Cast, Line, MorningtonView, RuleView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { fromLine, type Script } from '../../../big-screen/direction.svelte';
import { Rank, type Moment } from '../../../big-screen/director';
import { labelOf, laws, openRules, ruleOf } from '../game';
import { countingTime } from './tally';

export type Scene =
  | { kind: 'battle'; battle: Battle }
  | { kind: 'dice'; cast: Cast }
  | { kind: 'countdown'; rule: number }
  | { kind: 'unveiling'; territory: string; rule: number; line: Line }
  | { kind: 'veto' | 'fall' | 'victory' | 'last-call' | 'clash'; line: Line };

const VERDICT = 2800;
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
  return [{ key: `rule ${number} ${at}`, at, length: closes - at + VERDICT, rank: Rank.routine, scene, stands }];
}

function moments(live: Live<MorningtonView>): Moment<Scene>[] {
  const game = live.state;
  const { last_battle: battle, last_cast: cast } = game;
  const open = openRules(game);
  const headline = (kind: 'veto' | 'fall' | 'victory' | 'last-call', sound: Moment<Scene>['sound']): Moment<Scene>[] =>
    fromLine<Scene>(live, kind, (line) => ({
      scene: { kind, line },
      rank: Rank.headline,
      length: open.length > 0 ? HEADLINE_IN_HASTE : HEADLINE,
      sound,
    }));
  return [
    ...headline('victory', 'fanfare'),
    ...headline('veto', 'gong'),
    ...headline('fall', 'lament'),
    ...headline('last-call', 'bell'),
    ...open.flatMap((rule) => countdown(live, rule)),
    ...fromLine<Scene>(live, 'battle', () => {
      if (!battle) return undefined;
      const hasInvention = [battle.attacker, battle.defender].some(({ units }) => units.invented?.length);
      const rank = hasInvention ? Rank.notable : Rank.routine;
      return { scene: { kind: 'battle', battle }, rank, length: countingTime(battle) + VERDICT, sound: 'drums' };
    }),
    ...fromLine<Scene>(live, 'clash', (line) => ({
      scene: { kind: 'clash', line },
      rank: Rank.routine,
      length: VERDICT,
      sound: 'verdict',
    })),
    ...fromLine<Scene>(live, 'dice', ({ seq }) =>
      cast?.seq === seq ? { scene: { kind: 'dice', cast }, rank: Rank.minor, length: 4000, sound: 'dice' } : undefined,
    ),
    // An appointment is a line of the same kind, but names its plant with "of".
    ...fromLine<Scene>(live, 'plant', (line) => {
      const [territory, there] =
        Object.entries(game.territories).find(
          ([id, { plant }]) => plant?.built && line.text.endsWith(` in ${labelOf(game, id)}.`),
        ) ?? [];
      const rule = there?.plant?.rule;
      if (territory === undefined || rule === undefined) return undefined;
      return {
        scene: { kind: 'unveiling', territory, rule, line },
        rank: Rank.notable,
        length: 7000,
        sound: 'flourish',
      };
    }),
  ];
}

export const scriptOf = (live: Live<MorningtonView>): Script<Scene> => ({
  moments: () => moments(live),
  // A hub that follows only the rules has them on the screen already.
  hasRules: () => live.state.options.tracking !== 'rules' && laws(live.state).some(({ status }) => status !== 'open'),
});
