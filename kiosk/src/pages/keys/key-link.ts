import type { BrowserKeys, DeviceKey, KeyDevice, KeysTaken } from '../../api/generated';
import { notices } from '../../api/notice.svelte';
import { pause } from '../../api/pause';
import { api, HubError, randomKey } from '../../api/request';
import { recall, remember } from '../../api/storage';

/** The hub counts no press that is older than this. */
const AGE_LIMIT = 2000;
const TIMEOUT = 900;
const RETRY = 100;
const SAMPLES_KEPT = 5;
const BATCH_LIMIT = 64;

/** An id for this browser, so that the same key on another computer is not the same button. */
export function thisComputer(): string {
  if (!recall('computer', '')) remember('computer', randomKey());
  return recall('computer', '');
}

/** Passes presses to the hub in order, each with the time that it was made by the hub's clock. */
export class KeyLink {
  #samples: { offset: number; trip: number }[] = [];
  #waiting: { key: DeviceKey; at: number }[] = [];
  #isSending = false;

  constructor(
    readonly token: string,
    readonly devices: () => KeyDevice[],
  ) {}

  /** Tells the hub what is plugged in, and reads its clock. */
  beat(): void {
    this.#send([]).catch(() => undefined);
  }

  /** `at` is on the clock of `performance.now`. */
  press(key: DeviceKey, at: number): void {
    this.#waiting.push({ key, at });
    if (!this.#isSending) void this.#sendWaiting();
  }

  async #sendWaiting(): Promise<void> {
    this.#isSending = true;
    while (this.#waiting.length > 0) {
      const batch = this.#waiting.splice(0, BATCH_LIMIT);
      let lost: number;
      try {
        if (this.#samples.length === 0) await this.#send([]);
        lost = (await this.#send(batch)).late;
      } catch (error) {
        // The hub knows a press by its time, so one that is sent twice counts once.
        const isPassing = error instanceof HubError && [0, 429].includes(error.status);
        const again = batch.filter(({ at }) => isPassing && performance.now() - at < AGE_LIMIT);
        this.#waiting.unshift(...again);
        lost = batch.length - again.length;
        await pause(RETRY);
      }
      if (lost > 0) notices.show({ text: 'A player’s button was pressed, but the hub may not have heard it in time.' });
    }
    this.#isSending = false;
  }

  async #send(presses: { key: DeviceKey; at: number }[]): Promise<KeysTaken> {
    // The quickest exchange says most about the hub's clock.
    const [best] = [...this.#samples].sort((a, b) => a.trip - b.trip);
    const body: BrowserKeys = {
      computer: thisComputer(),
      devices: this.devices(),
      presses: presses.map(({ key, at }) => ({ key, at: at + (best?.offset ?? 0) })),
    };
    const sent = performance.now();
    const taken = await api<KeysTaken>('/devices/keys', { token: this.token, body, timeout: TIMEOUT });
    const trip = performance.now() - sent;
    const offset = taken.now - sent - trip / 2;
    // A sample that cannot agree with this one is from before a restart or a sleep.
    const agreeing = this.#samples.filter((old) => Math.abs(old.offset - offset) <= old.trip + trip);
    this.#samples = [...agreeing, { offset, trip }].slice(-SAMPLES_KEPT);
    return taken;
  }
}
