import { onDestroy } from 'svelte';
import type { MicrophoneInput } from './generated';
import type { Live } from './live.svelte';
import { Microphone, type Samples } from './microphone.svelte';
import { notices } from './notice.svelte';
import { explain, HubError, request } from './request';

/** In pieces of a twentieth of a second. Sound that the network has held up for longer than the limit is dropped. */
const [PIECES_A_POST, PIECES_LIMIT] = [5, 120];

/** Chooses a game's live microphone, and sends this device's sound for as long as it is that. */
export class LiveMicrophone {
  /** Set while this device is live. */
  stream = $state<number>();
  readonly microphone = new Microphone();
  #unsent: Samples[] = [];
  #isSending = false;

  constructor(readonly live: Live) {
    onDestroy(() => this.#stop());
  }

  async useThisDevice(): Promise<void> {
    const [stream = 0] = crypto.getRandomValues(new Uint32Array(1));
    await this.#attempt(async () => {
      await this.microphone.open((piece) => void this.#send(piece));
      await this.#choose({ is: 'phone', stream });
      this.stream = stream;
    });
  }

  async use(input: MicrophoneInput): Promise<void> {
    this.#stop();
    await this.#attempt(() => this.#choose(input));
  }

  #choose(body: MicrophoneInput): Promise<Response> {
    return request(`/games/${this.live.id}/microphone`, { method: 'PUT', token: this.live.pass?.token, body });
  }

  async #attempt(act: () => Promise<unknown>): Promise<void> {
    try {
      await act();
    } catch (error) {
      this.#stop();
      notices.show({ text: explain(error) });
    }
  }

  #stop(): void {
    this.microphone.close();
    [this.stream, this.#unsent] = [undefined, []];
  }

  /** One post at a time, so that the sound arrives in order. */
  async #send(piece: Samples): Promise<void> {
    if (this.stream === undefined) return;
    this.#unsent = [...this.#unsent, piece].slice(-PIECES_LIMIT);
    if (this.#isSending || this.#unsent.length < PIECES_A_POST) return;
    const [{ id, pass }, { stream }, body] = [this.live, this, new Blob(this.#unsent.splice(0))];
    this.#isSending = true;
    await request(`/games/${id}/microphone/${stream}`, { token: pass?.token, body }).catch((error: unknown) => {
      if (!(error instanceof HubError && [401, 403, 404, 409].includes(error.status)) || stream !== this.stream) return;
      this.#stop();
      notices.show({ text: explain(error) });
    });
    this.#isSending = false;
  }
}
