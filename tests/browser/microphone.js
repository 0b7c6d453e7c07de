/** Devices whose microphone is a file. `tests/run` gets the speech model, and names its folder in `SPEECH_MODEL`. */
import { fileURLToPath } from 'node:url';
import { capturing, test } from './setup.js';

/** Chromium plays the clip from its start each time that a page opens the microphone, and then is silent. */
export const speaking = (clip, ending = '%noloop') =>
  capturing('audio', fileURLToPath(new URL(`../fixtures/speech/${clip}.wav`, import.meta.url)) + ending).extend({
    hub: async ({ hub }, use) => {
      test.skip(!process.env.SPEECH_MODEL, 'SPEECH_MODEL names no folder.');
      await hub.kill();
      await hub.serveWith('--speech-model', process.env.SPEECH_MODEL);
      await use(hub);
    },
  });

/** Waits until the page has been given so much more sound, however busy the machine is. */
export async function hears(page, seconds) {
  await page.evaluate(() => (window.soundAtFirst = window.secondsOfSound ?? 0));
  await page.waitForFunction((seconds) => window.secondsOfSound - window.soundAtFirst >= seconds, seconds);
}

/** Counts the sound that reaches the page, and the microphones that it has open. */
export const watchMicrophone = (page) =>
  page.evaluate(() => {
    const [Node, ask] = [window.AudioWorkletNode, navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices)];
    Object.assign(window, { secondsOfSound: 0, tracks: [] });
    window.AudioWorkletNode = class extends Node {
      constructor(...parts) {
        super(...parts);
        this.port.addEventListener('message', ({ data }) => (window.secondsOfSound += data.length / 16_000));
      }
    };
    navigator.mediaDevices.getUserMedia = async (wanted) => {
      const stream = await ask(wanted);
      window.tracks.push(...stream.getTracks());
      return stream;
    };
  });

export const isListening = (page) => page.evaluate(() => window.tracks.some(({ readyState }) => readyState === 'live'));
