import { onDestroy } from 'svelte';
import type { Transcript } from './generated';
import { Microphone, RATE, wav, type Samples } from './microphone.svelte';
import { notices } from './notice.svelte';
import { pause } from './pause';
import { api, explain, HubError } from './request';

const SECONDS_LIMIT = 45;
/** People let go during their last word. */
const RUN_ON = 350;
const TRIES = 3;

/** Something said into this device, for the hub to write down. The sound is dropped once it has. */
export class Recording {
  state = $state<'idle' | 'recording' | 'sending'>('idle');
  readonly microphone = new Microphone();
  #pieces: Samples[] = [];

  constructor(
    readonly path: string,
    readonly token: string | undefined,
    readonly onheard: (text: string) => void,
  ) {
    onDestroy(() => this.cancel());
  }

  start(): void {
    if (this.state !== 'idle') return;
    this.state = 'recording';
    const keep = (piece: Samples): void => {
      if (this.#pieces.push(piece) * piece.length > SECONDS_LIMIT * RATE) void this.finish();
    };
    this.microphone.open(keep).catch((error: unknown) => {
      this.cancel();
      notices.show({ text: explain(error) });
    });
  }

  cancel(): void {
    this.microphone.close();
    [this.state, this.#pieces] = ['idle', []];
  }

  async finish(): Promise<void> {
    if (this.state !== 'recording') return;
    this.state = 'sending';
    await pause(RUN_ON);
    this.microphone.close();
    try {
      const { text } = await this.#send(wav(this.#pieces), TRIES);
      if (text) this.onheard(text);
      else notices.show({ text: 'No words were heard. Hold the microphone near your mouth, or type them.' });
    } catch (error) {
      notices.show({ text: explain(error) });
    }
    this.cancel();
  }

  async #send(body: Blob, tries: number): Promise<Transcript> {
    try {
      return await api<Transcript>(this.path, { token: this.token, body, timeout: 60_000 });
    } catch (error) {
      if (tries === 1 || !(error instanceof HubError && [0, 429].includes(error.status))) throw error;
      await pause(1500);
      return this.#send(body, tries - 1);
    }
  }
}
