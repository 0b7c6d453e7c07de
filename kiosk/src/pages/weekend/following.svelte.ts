import type { BookingView, Created, Joined, WeekendView } from '../../api/generated';
import { showFailure } from '../../api/notice.svelte';
import { dropPass, keepPass, screenFor } from '../../api/passes';
import { pause } from '../../api/pause';
import { Polled } from '../../api/polled.svelte';
import { api } from '../../api/request';
import { recall, remember } from '../../api/storage';
import { callAttention } from '../../ui/attention';
import { isOpen } from './words';

/** Leaving the page would cut the buzz short. */
const CALL_LASTS = 1800;
const GAMES_REMEMBERED = 20;

/** A device with a role at the event, and its way from each game into the next. */
export class Following {
  readonly event: Polled<WeekendView | null>;
  /** The game that this device is on its way into. */
  entering = $state.raw<BookingView>();

  /** An official keeps to their `screen` from game to game. */
  constructor(
    readonly pass: Joined,
    readonly screen?: string,
  ) {
    this.event = new Polled('/weekend', pass.token, 2000);
    $effect(() => {
      if (this.event.error?.status === 401) dropPass(pass.token);
    });
  }

  get isPlayer(): boolean {
    return this.pass.grant.role === 'player';
  }

  /** A player's games, or for an official all those on the hub. */
  get own(): BookingView[] {
    const { bookings = [], me } = this.event.value ?? {};
    return bookings.filter(({ players, ruleset }) => (me ? players.some(({ person }) => person === me.id) : ruleset));
  }

  get open(): BookingView[] {
    return this.own.filter(isOpen);
  }

  /** Only once for each game, so that its owner can look at something else afterwards. */
  async lead(booking: BookingView | undefined): Promise<void> {
    if (!booking?.game || this.entering || recall<string[]>('led into', []).includes(booking.game)) return;
    this.entering = booking;
    if (this.isPlayer && booking.stage === 'called') {
      callAttention([300, 150, 300, 150, 600]);
      await pause(CALL_LASTS);
    }
    await this.enter(booking.game);
  }

  async enter(game: string): Promise<void> {
    try {
      const { token, grant } = this.pass;
      const own =
        grant.role === 'organiser' ? this.pass : await api<Joined>(`/games/${game}/entry`, { token, method: 'POST' });
      keepPass(own);
      remember('led into', [game, ...recall<string[]>('led into', [])].slice(0, GAMES_REMEMBERED));
      location.assign(this.screen ? `/${this.screen}/${game}` : screenFor(own.grant));
    } catch (error) {
      showFailure(error);
      await pause(CALL_LASTS);
      this.entering = undefined;
    }
  }

  async call({ id }: BookingView): Promise<void> {
    await callBooking(id, this.pass.token).then((game) => this.enter(game.id), showFailure);
  }
}

export const callBooking = (id: number, token: string): Promise<Created> =>
  api(`/weekend/bookings/${id}/call`, { token, method: 'POST', timeout: 20_000 });
