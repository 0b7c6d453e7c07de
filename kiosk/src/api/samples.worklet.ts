/** Runs on the audio thread. It turns the microphone's sound into 16-bit samples at the hub's rate. */
declare const sampleRate: number;
declare class AudioWorkletProcessor {
  readonly port: MessagePort;
  constructor(options?: unknown);
}
declare function registerProcessor(name: string, processor: unknown): void;

class Samples extends AudioWorkletProcessor {
  readonly #step: number;
  #piece: Int16Array;
  #filled = 0;
  #due = 0;
  #last = 0;

  constructor({ processorOptions: { rate } }: { processorOptions: { rate: number } }) {
    super();
    [this.#step, this.#piece] = [sampleRate / rate, new Int16Array(rate / 20)];
  }

  /** What is too high for the new rate has been filtered out, so a straight line between samples will do. */
  process([input]: Float32Array[][]): boolean {
    for (const sample of input?.[0] ?? []) {
      for (; this.#due < 1; this.#due += this.#step) {
        const between = this.#last + (sample - this.#last) * this.#due;
        this.#piece[this.#filled++] = Math.max(-1, Math.min(1, between)) * 0x7fff;
        if (this.#filled < this.#piece.length) continue;
        this.port.postMessage(this.#piece);
        this.#filled = 0;
      }
      [this.#due, this.#last] = [this.#due - 1, sample];
    }
    return true;
  }
}

registerProcessor('samples', Samples);
export {};
