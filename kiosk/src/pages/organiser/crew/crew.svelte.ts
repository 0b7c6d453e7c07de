import type { CrewReport, MomentTrial, MqttChange, ObsChange } from '../../../api/generated';
import { attempt, notices, succeeds } from '../../../api/notice.svelte';
import { Polled } from '../../../api/polled.svelte';
import { request } from '../../../api/request';

interface Changes {
  mqtt: MqttChange;
  obs: ObsChange;
}

/** The hub's links to the MQTT broker and to OBS. */
export class Crew {
  readonly polled: Polled<CrewReport>;
  #sending: Promise<unknown> = Promise.resolve();

  constructor(readonly token: string) {
    this.polled = new Polled<CrewReport>('/crew', token, 700);
  }

  /** Changes go in the order that they were made. A function is called once the earlier ones are saved. */
  change<Part extends keyof Changes>(part: Part, change: Changes[Part] | (() => Changes[Part])): Promise<boolean> {
    const sent = this.#sending.then(async () => {
      const body = change instanceof Function ? change() : change;
      const isSaved = await succeeds(request(`/crew/${part}`, { token: this.token, method: 'PATCH', body }));
      if (isSaved) notices.show(undefined);
      await this.polled.refresh();
      return isSaved;
    });
    this.#sending = sent;
    return sent;
  }

  async test(part: keyof Changes, kind: string): Promise<void> {
    await this.#sending;
    await attempt(() => request(`/crew/${part}/test`, { token: this.token, body: { kind } satisfies MomentTrial }));
    await this.polled.refresh();
  }
}
