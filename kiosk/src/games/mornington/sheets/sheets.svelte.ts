import { createContext, onMount } from 'svelte';
import { Draft } from '../../../api/draft.svelte';
import type { BattleRequest, Force, MorningtonView, OpenClash } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';
import { labelOf, lastHolder } from '../game';

export interface OpenBattle {
  is: 'battle';
  player: string;
  from: string;
  to: string;
  enemy: string;
  /** Who held `from` when it was opened. An official may know better than the record. */
  holder: string | null;
  /** What an official had chosen, in case there was no battle and the player just moved in. */
  units?: Force | undefined;
  /** Set if a phone asked for it. */
  request?: BattleRequest;
}

export type OpenSheet =
  | OpenBattle
  | { is: 'forces'; battle: OpenClash }
  | { is: 'plant'; player: string; at: string }
  | { is: 'census' | 'terrain'; at: string }
  | { is: 'trade' | 'purse' | 'challenge'; player: string }
  | { is: 'rule'; player: string; number?: number }
  | { is: 'real-dice'; player: string; call: number }
  | { is: 'dice' | 'sanction' | 'finish' | 'redact' | 'settings' };

/** Something that would put a player out, waiting to be confirmed. */
export interface Elimination {
  player: string;
  reason: string;
  /** The words on the button that does it. */
  answer: string;
  act: () => unknown;
}

type Form = Pick<Draft<unknown>, 'isChanged' | 'status'>;

/** The one sheet that a screen has open. If it is half filled, it opens again with the page. */
export class Sheets {
  elimination = $state.raw<Elimination>();
  readonly #halfFilled = new Draft<OpenSheet | null>('open sheet', () => null);
  readonly #reopened = $state.snapshot(this.#halfFilled.value) ?? undefined;
  #current = $state.raw<OpenSheet | undefined>(this.#reopened);

  constructor(readonly live: Live<MorningtonView>) {
    provideSheets(this);
  }

  /** As a list of one or none, so that a keyed block makes each sheet afresh. */
  get shown(): OpenSheet[] {
    return this.#current ? [this.#current] : [];
  }

  readonly open = (sheet: OpenSheet | undefined): void => {
    [this.#current, this.#halfFilled.value] = [sheet, null];
  };

  readonly close = (): void => this.open(undefined);

  /** A sheet calls this as it is made. It closes once `form` is saved, even by a tap from before a reload. */
  keepOpenFor(form: Form, ...others: Form[]): void {
    const sheet = this.#current;
    const isHalfFilled = $derived([form, ...others].some(({ isChanged }) => isChanged));
    onMount(() => {
      if (sheet === this.#reopened && !isHalfFilled) this.close();
    });
    $effect(() => {
      if (sheet !== this.#current) return;
      if (form.status === 'saved') this.close();
      else this.#halfFilled.value = isHalfFilled && sheet ? sheet : null;
    });
  }

  /** `act` leaves a territory to `heir`, or to nobody. If that takes a player's last, it asks first. */
  askIfLast(at: string, heir: string | undefined, answer: string, act: () => unknown): void {
    const player = lastHolder(this.live.state, at);
    if (player === undefined || player === heir) act();
    else this.askLast(player, at, answer, act);
  }

  isOwn(player: string): boolean {
    return this.live.pass?.grant.role === 'player' && this.live.pass.grant.seat === player;
  }

  askLast(player: string, at: string, answer: string, act: () => unknown): void {
    const whose = this.isOwn(player) ? 'your' : 'their';
    this.elimination = { player, reason: `${labelOf(this.live.state, at)} is ${whose} last territory.`, answer, act };
  }
}

export const [useSheets, provideSheets] = createContext<Sheets>();
