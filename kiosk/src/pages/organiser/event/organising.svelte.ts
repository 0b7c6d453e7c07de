import type { Organising, WeekendChange, WeekendView } from '../../../api/generated';
import { notices, succeeds } from '../../../api/notice.svelte';
import { Polled } from '../../../api/polled.svelte';
import { request } from '../../../api/request';
import { callBooking } from '../../weekend/following.svelte';

export type Event = WeekendView & { organising: Organising };

/** The event as its organiser has it. Each change says whether the hub took it. */
export class EventEditor {
  readonly polled: Polled<Event | null>;

  constructor(readonly token: string) {
    this.polled = new Polled('/weekend', token, 2000);
  }

  change(body: WeekendChange): Promise<boolean> {
    return this.#settle(request('/weekend', { token: this.token, body, timeout: 20_000 }));
  }

  call(booking: number): Promise<boolean> {
    return this.#settle(callBooking(booking, this.token));
  }

  async #settle(sent: Promise<unknown>): Promise<boolean> {
    notices.show(undefined);
    const isTaken = await succeeds(sent);
    await this.polled.refresh();
    return isTaken;
  }
}

/** The fields of a form that differ from how it began, so that another device's changes to the rest stand. */
export const changed = <Form extends object>(form: Form, was: Form): Partial<Form> =>
  Object.fromEntries(
    Object.entries(form).filter(([key, value]) => JSON.stringify(value) !== JSON.stringify(was[key as keyof Form])),
  ) as Partial<Form>;
