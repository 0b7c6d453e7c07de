import worklet from './samples.worklet?worker&url';

export const RATE = 16_000;
export type Samples = Int16Array<ArrayBuffer>;

const FAULTS: Record<string, string> = {
  NotAllowedError: 'This browser has been told not to use the microphone. Allow it in the settings for this site.',
  NotFoundError: 'This device has no microphone.',
  NotReadableError: 'Something else is using the microphone.',
};

/** This device's microphone. It is open only between `open` and `close`. */
export class Microphone {
  /** In decibels below full scale, once sound is coming. */
  level = $state<number>();
  #close: (() => void) | undefined;

  /** It must be called from a tap. It fails with a sentence for the user. */
  async open(onsound: (samples: Samples) => void): Promise<void> {
    if (!isSecureContext) throw new Error('A browser lets only an https page listen. Open this one with https://.');
    this.close();
    const context = new AudioContext();
    // A browser's own clean-up is made for ears, and the model hears better without it.
    const audio = { echoCancellation: false, noiseSuppression: false, autoGainControl: false };
    const asked = navigator.mediaDevices.getUserMedia({ audio });
    const close = (this.#close = (): void => {
      void asked.then((stream) => stream.getTracks().forEach((track) => track.stop())).catch(() => undefined);
      void context.close();
    });
    try {
      const [stream] = await Promise.all([asked, context.audioWorklet.addModule(worklet)]);
      if (this.#close !== close) return;
      const options = { processorOptions: { rate: RATE }, channelCount: 1, channelCountMode: 'explicit' } as const;
      const samples = new AudioWorkletNode(context, 'samples', options);
      const lowPass = (): AudioNode => new BiquadFilterNode(context, { frequency: RATE * 0.45, Q: -3 });
      context.createMediaStreamSource(stream).connect(lowPass()).connect(lowPass()).connect(samples);
      samples.connect(context.destination);
      samples.port.onmessage = ({ data }: MessageEvent<Samples>) => {
        if (this.#close !== close) return;
        const power = data.reduce((sum, sample) => sum + sample * sample, 1) / data.length;
        this.level = 10 * Math.log10(power / 0x8000 ** 2);
        onsound(data);
      };
      await context.resume();
    } catch (error) {
      if (this.#close !== close) return;
      this.close();
      throw new Error(FAULTS[(error as Error).name] ?? 'The microphone cannot be opened.', { cause: error });
    }
  }

  close(): void {
    this.#close?.();
    this.#close = this.level = undefined;
  }
}

export function wav(pieces: Samples[]): Blob {
  const bytes = pieces.reduce((sum, piece) => sum + piece.byteLength, 0);
  const words = (...values: number[]): Uint32Array<ArrayBuffer> => new Uint32Array(values);
  // Uncompressed and of one channel; then two bytes and sixteen bits to a sample.
  const format = words(16, 0x1_0001, RATE, RATE * 2, 0x10_0002);
  return new Blob(['RIFF', words(36 + bytes), 'WAVEfmt ', format, 'data', words(bytes), ...pieces]);
}
