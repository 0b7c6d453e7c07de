/** Every sound of the big screen, synthesised. */
import { untrack } from 'svelte';

/** Its pitch in hertz, its start and length in seconds, its timbre, and any pitch that it slides to. */
type Note = [pitch: number, start: number, length: number, timbre: OscillatorType, slide?: number];

const tune = (pitches: number[], step: number, length: number, timbre: OscillatorType): Note[] =>
  pitches.map((pitch, index) => [pitch, index * step, length, timbre]);

const tunes = {
  drums: [0, 0.16, 0.32].map((start): Note => [130, start, 0.3, 'sine', 45]),
  count: [[880, 0, 0.09, 'triangle']],
  verdict: [[120, 0, 0.5, 'sine', 40], ...tune([294, 440, 587], 0.02, 0.9, 'sawtooth')],
  dice: tune([620, 410, 740, 480, 680, 390], 0.07, 0.04, 'square'),
  tick: [[1200, 0, 0.05, 'sine']],
  bell: tune([784, 1175, 1568], 0.01, 1.3, 'sine'),
  gong: [[220, 0, 0.7, 'sawtooth', 70], ...tune([73, 104, 151, 233], 0, 2.4, 'triangle')],
  lament: tune([392, 370, 311, 196], 0.34, 0.8, 'triangle'),
  flourish: tune([523, 659, 784, 1047, 1319], 0.09, 0.7, 'triangle'),
  fanfare: [
    ...tune([392, 392, 392, 523, 659], 0.17, 0.22, 'sawtooth'),
    ...[262, 523, 659, 784].map((pitch): Note => [pitch, 0.9, 2.2, 'sawtooth']),
  ],
} satisfies Record<string, Note[]>;

export type Sound = keyof typeof tunes;

const LOUDNESS: Partial<Record<OscillatorType, number>> = { sine: 0.3, triangle: 0.22 };
/** Square and sawtooth waves sound far louder than the others. */
const BRASS_LOUDNESS = 0.06;

let audio: { context: AudioContext; isOn: () => boolean } | undefined;

/** `onchange` hears whether the browser lets it play, which most do only after a touch. */
export function startSound(isOn: () => boolean, onchange: (isAllowed: boolean) => void): () => void {
  const context = new AudioContext();
  audio = { context, isOn };
  const report = (): void => onchange(context.state === 'running');
  const stop = new AbortController();
  context.addEventListener('statechange', report, stop);
  for (const event of ['pointerup', 'keydown']) addEventListener(event, () => void context.resume(), stop);
  report();
  return () => {
    stop.abort();
    audio = undefined;
    void context.close();
  };
}

/** Does nothing while sound is off. */
export function play(sound: Sound): void {
  if (audio?.context.state !== 'running' || !untrack(audio.isOn)) return;
  const { context } = audio;
  const notes: Note[] = tunes[sound];
  for (const [pitch, start, length, timbre, slide] of notes) {
    const [from, until] = [context.currentTime + start, context.currentTime + start + length];
    const [voice, swell] = [new OscillatorNode(context, { type: timbre }), new GainNode(context, { gain: 0 })];
    voice.frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(slide ?? pitch, until);
    swell.gain
      .setValueAtTime(0, from)
      .linearRampToValueAtTime(LOUDNESS[timbre] ?? BRASS_LOUDNESS, from + 0.01)
      .exponentialRampToValueAtTime(0.001, until);
    voice.connect(swell).connect(context.destination);
    voice.start(from);
    voice.stop(until);
  }
}
