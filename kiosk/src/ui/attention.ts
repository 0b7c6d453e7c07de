/**
 * Gets the eye or ear of somebody who is not looking at their phone. An iPhone cannot vibrate, and may be muted.
 * It does not say why, so a caller must also show the reason and have it announced.
 */
const FLASHES = [0, 1, 0.15, 1, 0.15, 1, 0];
const NOTES = [784, 1047];
const NOTE_SECONDS = 0.16;

let audio: AudioContext | undefined;

// A page may start its sound only during a tap, and an iPhone stops it again at every sleep.
if (!('vibrate' in navigator)) addEventListener('click', () => void (audio ??= new AudioContext()).resume(), true);

export function callAttention(vibration: VibratePattern): void {
  flash();
  if (audio?.state === 'running') chime(audio);
  else if ('vibrate' in navigator && navigator.userActivation.hasBeenActive) navigator.vibrate(vibration);
}

function flash(): void {
  const glow = document.body.appendChild(document.createElement('div'));
  glow.dataset['attention'] = '';
  glow.style.cssText =
    'forced-color-adjust:none;position:fixed;inset:0;z-index:50;pointer-events:none;box-shadow:inset 0 0 2.5rem 0.8rem var(--gold)';
  const isCalm = matchMedia('(prefers-reduced-motion: reduce)').matches;
  glow.animate({ opacity: isCalm ? [1, 1, 0] : FLASHES }, 1800).onfinish = () => glow.remove();
}

function chime(context: AudioContext): void {
  NOTES.forEach((frequency, index) => {
    const [tone, volume] = [new OscillatorNode(context, { frequency }), new GainNode(context, { gain: 0.3 })];
    const start = context.currentTime + index * NOTE_SECONDS;
    volume.gain.setTargetAtTime(0, start, NOTE_SECONDS / 2);
    tone.connect(volume).connect(context.destination);
    tone.start(start);
    tone.stop(start + 3 * NOTE_SECONDS);
  });
}
