import type { PadList, PadReport, SeatToPair } from '../../api/generated';
import { attempt } from '../../api/notice.svelte';
import { Polled } from '../../api/polled.svelte';
import { api, type Call } from '../../api/request';

/** The hub's pads, and a round of players who are invited one after another to press one. */
export class Pairing {
  readonly pads: Polled<PadList>;
  /** The first is the one who is invited now. */
  round = $state.raw<string[]>([]);
  #isAsking = $state(false);

  constructor(readonly token: string) {
    this.pads = new Polled<PadList>('/pads', token, 400);
    $effect(() => {
      const [invited, ...rest] = this.round;
      if (invited === undefined || this.#isAsking || this.pads.value?.pairing?.seat === invited) return;
      // An invitation that lapses ends the round, since nobody is attending to it.
      if (this.padOf(invited)?.port && this.spares.length > 0) void this.invite(rest);
      else this.round = [];
    });
  }

  get spares(): PadReport[] {
    return this.pads.value?.pads.filter(({ seat }) => seat === null) ?? [];
  }

  padOf(seat: string): PadReport | undefined {
    return this.pads.value?.pads.find((pad) => pad.seat === seat);
  }

  /** With nobody left to invite, the invitation is withdrawn. */
  async invite(seats: string[]): Promise<void> {
    const [seat] = seats;
    [this.round, this.#isAsking] = [seats, true];
    const call = seat === undefined ? { method: 'DELETE' } : { body: { seat } satisfies SeatToPair };
    await this.#ask('/pads/pairing', call);
    this.#isAsking = false;
  }

  unpair({ id }: PadReport): Promise<void> {
    return this.#ask(`/pads/${id}/seat`, { method: 'DELETE' });
  }

  #ask(path: string, call: Call): Promise<void> {
    return attempt(async () => {
      this.pads.value = await api<PadList>(path, { token: this.token, ...call });
      // This drops any poll that set out earlier, whose news would end the round.
      void this.pads.refresh();
    });
  }
}
