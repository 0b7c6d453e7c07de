import { untrack } from 'svelte';
import type { Binding, Button, Devices, KeyButton } from '../../api/generated';
import { attempt } from '../../api/notice.svelte';
import { Polled } from '../../api/polled.svelte';
import { request } from '../../api/request';

const MUTE_EVERY = 1000;

export type AnyButton = Button | KeyButton;

export const idOf = (button: AnyButton): string => JSON.stringify('pin' in button ? button.pin : button.key);

/** The hub's veto buttons, and a round of players who are invited one after another to press theirs. */
export class VetoButtons {
  readonly devices: Polled<Devices>;
  /** The first is the one who is invited now. */
  round = $state.raw<string[]>([]);
  /** Those who have had their turn in this round. A second press of theirs must not pass the button on. */
  #served: string[] = [];
  #latestSeen = 0;
  #isGiving = $state(false);

  constructor(readonly token: string) {
    this.devices = new Polled<Devices>('/devices', token, 300);
    const isInviting = $derived(this.round.length > 0);
    $effect(() => {
      if (!isInviting) return;
      const timer = setInterval(() => void this.#mute().catch(() => undefined), MUTE_EVERY);
      return () => clearInterval(timer);
    });
    $effect(() => {
      const [invited] = this.round;
      if (invited === undefined || this.#isGiving) return;
      const [pressed] = this.#all
        .filter(
          ({ latest_press: press, seat }) => (press ?? 0) > this.#latestSeen && !this.#served.includes(seat ?? ''),
        )
        .sort((a, b) => (a.latest_press ?? 0) - (b.latest_press ?? 0));
      if (pressed) void untrack(() => this.#giveInTurn(pressed, invited));
    });
  }

  get buttons(): Button[] {
    return this.devices.value?.buttons ?? [];
  }

  get keys(): KeyButton[] {
    return this.devices.value?.keys.buttons ?? [];
  }

  get #all(): AnyButton[] {
    return [...this.buttons, ...this.keys];
  }

  get latestPress(): number {
    return Math.max(0, ...this.#all.map(({ latest_press: press }) => press ?? 0));
  }

  /** Nobody is asked to press until the hub has stopped taking presses for vetoes. */
  invite(seats: string[]): Promise<void> {
    return attempt(async () => {
      await this.#mute();
      [this.round, this.#served, this.#latestSeen] = [seats, [], this.latestPress];
    });
  }

  #mute(): Promise<Response> {
    return request('/devices/mute', { token: this.token, method: 'POST' });
  }

  /** Giving out buttons never puts a private game on the board, or takes it off. */
  async bind(binding: Binding): Promise<void> {
    const devices = this.devices.value;
    const body = { show_private: devices?.game === binding.game && devices.show_private, ...binding };
    await attempt(() => request('/devices', { token: this.token, method: 'PUT', body }));
    await this.devices.refresh();
  }

  /** Each button keeps its place at the table. */
  async bringTo(game: string): Promise<void> {
    await attempt(() => request(`/games/${game}/devices`, { token: this.token, method: 'POST' }));
    await this.devices.refresh();
  }

  showPrivate(show_private: boolean): Promise<void> {
    const seats = this.buttons.map(({ seat }) => seat);
    return this.bind({ game: this.devices.value?.game ?? null, seats, show_private });
  }

  give(button: AnyButton, seat: string | null): Promise<void> {
    return this.#seat((other) => (idOf(other) === idOf(button) ? seat : other.seat));
  }

  remove(button: KeyButton): Promise<void> {
    return this.#seat(
      ({ seat }) => seat,
      (other) => idOf(other) === idOf(button),
    );
  }

  /** One button's lamp, or else each in turn. */
  light(button?: Button): Promise<void> {
    const body = { button: button && 1 + this.buttons.findIndex(({ pin }) => pin === button.pin) };
    return attempt(() => request('/devices/lamps', { token: this.token, body }));
  }

  /** A key that has only been pressed is not kept. */
  #seat(seatOf: (button: AnyButton) => string | null, isDropped?: (key: KeyButton) => boolean): Promise<void> {
    const kept = this.keys.filter((key) => (key.bound || seatOf(key)) && !isDropped?.(key));
    const keys = kept.map((button) => ({ key: button.key, seat: seatOf(button) }));
    return this.bind({ game: this.devices.value?.game ?? null, seats: this.buttons.map(seatOf), keys });
  }

  async #giveInTurn(button: AnyButton, invited: string): Promise<void> {
    [this.#isGiving, this.#latestSeen] = [true, button.latest_press ?? 0];
    const isPressed = (other: AnyButton): boolean => idOf(other) === idOf(button);
    await this.#seat(
      (other) => (isPressed(other) ? invited : other.seat === invited ? null : other.seat),
      (other) => !isPressed(other) && other.seat === invited,
    );
    // If the hub refused, they are still invited, and the notice says why.
    if (this.#all.some((other) => isPressed(other) && other.seat === invited)) {
      this.#served.push(invited);
      this.round = this.round.filter((seat) => seat !== invited);
      if ('pin' in button) await this.light(button);
    }
    this.#isGiving = false;
  }
}
