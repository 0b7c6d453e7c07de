/** Mornington Azad's view, and ways of reading it. No rule is worked out here. */
import type {
  Force,
  House,
  HouseRuleView,
  Kind,
  Legal,
  MorningtonCommand,
  MorningtonView,
  Piece,
  PlayerView,
  RuleView,
  TerritoryView,
} from '../../api/generated';
import { useLive, type Live } from '../../api/live.svelte';
import { known } from '../../api/players';
import { exactly, type Seen } from '../../api/saw';
import { Sender } from '../../api/sender';

export type State = MorningtonView & House;

export const useGame = (): Live<MorningtonView> => useLive() as Live<MorningtonView>;
export const useSender = (): Sender<MorningtonCommand, MorningtonView> => new Sender(useGame());

export const kinds: Kind[] = ['infantry', 'cavalry', 'artillery'];

export const noUnits: Force = { infantry: 0, cavalry: 0, artillery: 0 };

export const sizeOf = (force: Force): number =>
  force.infantry + force.cavalry + force.artillery + (force.invented?.length ?? 0);

export const exactForce = ({ invented, ...fruit }: Force): Seen<Force> => ({
  ...fruit,
  invented: invented?.length ? exactly(invented) : null,
});

export const playerOf = (state: MorningtonView, id: string): PlayerView => known(state.players[id], id);

export const territoryOf = (state: MorningtonView, id: string): TerritoryView => known(state.territories[id], id);

export const neighboursOf = (state: MorningtonView, id: string): string[] =>
  [...state.floor.borders, ...state.passages]
    .filter((ends) => ends.includes(id))
    .flatMap((ends) => ends.filter((at) => at !== id));

export const holdersAround = (state: MorningtonView, id: string): (string | null)[] =>
  neighboursOf(state, id).map((at) => territoryOf(state, at).holder);

/** A territory's holder, if they have no other. */
export function lastHolder(state: MorningtonView, id: string): string | undefined {
  const { holder } = territoryOf(state, id);
  return holder !== null && playerOf(state, holder).territories === 1 ? holder : undefined;
}

export const legalFor = (state: MorningtonView, id: string | undefined): Legal | undefined =>
  id === undefined ? undefined : state.legal?.[id];

export const ruleOf = (state: MorningtonView, number: number | undefined): RuleView | undefined =>
  state.rules.find((rule) => rule.number === number);

/** A rule that was invented in this game, or carried into it. */
export type Law = RuleView | HouseRuleView;

/** In order of number. */
export const laws = (state: MorningtonView): Law[] => [...state.house_rules, ...state.rules];

export const lawsInForce = (state: MorningtonView): Law[] =>
  laws(state).filter(({ number, status }) => status === 'adopted' && !state.effects[number]?.over);

/** The standing rules for which the hub has suggested an effect, newest first. */
export const suggested = (state: MorningtonView): RuleView[] =>
  state.rules.filter(({ suggestion, status }) => suggestion && (status === 'open' || status === 'adopted')).reverse();

export const lawOf = (state: MorningtonView, number: number): Law | undefined =>
  laws(state).find((rule) => rule.number === number);

export const labelOf = (state: MorningtonView, id: string): string =>
  state.floor.territories.find((region) => region.id === id)?.label ?? id;

/** Newest first. */
export const openRules = (state: MorningtonView): RuleView[] =>
  state.rules.filter(({ status }) => status === 'open').reverse();

export const ruleTitle = (rule: Law): string => rule.name ?? `Rule ${rule.number}`;

/** A user's words, with a full stop if they have none, so that they do not run into what follows. */
export const withStop = (text: string): string => (/[\p{STerm}…:;]["'”’»)\u2069]*$/u.test(text) ? text : `${text}.`);

/** What a rule says, or else that it was only spoken. */
export function ruleGist(rule: Law): string {
  const unit = 'design' in rule && rule.design && `A new unit of strength ${rule.design.strength}.`;
  const effect = [unit, rule.effect_text].filter(Boolean).join(' ');
  const text = 'heard' in rule && rule.text ? `As heard: “${withStop(rule.text)}”` : rule.text;
  return text && effect ? `${withStop(text)} ${effect}` : (text ?? (effect || 'As spoken in the hall.'));
}

export function pieceName(state: MorningtonView, piece: Piece): string {
  return typeof piece === 'number' ? (ruleOf(state, piece)?.name ?? `the unit of rule ${piece}`) : piece;
}

export const clockReading = ({ clock }: MorningtonView, now: number): number =>
  clock.counted + (clock.running_since === null ? 0 : Math.max(0, now - clock.running_since));

export function minutesAndSeconds(millis: number): string {
  const seconds = Math.max(0, Math.floor(millis / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
