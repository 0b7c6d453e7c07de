import type { MorningtonView } from '../../../api/generated';
import type { Prompt } from '../../../ui/narration/prompt.svelte';
import { labelOf, legalFor, openRules, playerOf, ruleGist } from '../game';
import { notation } from './notation';

/** The rule that a player could veto now, or else the dice that they owe. */
export function promptFor(game: MorningtonView, id: string): Prompt | undefined {
  const rule = openRules(game).find(({ number }) => number === legalFor(game, id)?.vetoes[0]);
  if (rule) {
    const text = `Rule ${rule.number}, by ${playerOf(game, rule.player).name}: ${ruleGist(rule)}`;
    const countdown = rule.window?.countdown;
    if (countdown?.is === 'running') return { text, countdown: { until: countdown.closes_at, to: 'veto' } };
    return { text: `You may veto. ${text}` };
  }
  for (const { owed, until, battle, reason } of game.calls) {
    const dice = owed.find(({ player }) => player === id);
    const occasion = battle ? `the battle for ${labelOf(game, battle.to)}` : (reason ?? 'the Adjudicator');
    if (dice) return { text: `Roll ${notation(dice.sides)} for ${occasion}.`, countdown: { until, to: 'roll' } };
  }
  return undefined;
}
