import type { Sighting } from './generated';
import type { Live } from './live.svelte';
import { pause } from './pause';
import { api, explain } from './request';
import { jpegOf } from './shrink';

/** The hub takes a flag as steady after half a second, so the second picture of it is enough. */
const BETWEEN_PICTURES = 700;
const LONGEST_SIDE = 1920;
const QUALITY = 0.8;

const FAULTS: Record<string, string> = {
  NotAllowedError: 'This browser has been told not to use the camera. Allow it in the settings for this site.',
  NotFoundError: 'This device has no camera.',
  NotReadableError: 'Something else is using the camera.',
};

/** This device's camera. While it is on, it sends the hub a picture at a time, and hears what was read in it. */
export class Camera {
  stream = $state.raw<MediaStream>();
  sighting = $state.raw<Sighting>();
  fault = $state('');
  #isWanted = false;

  constructor(readonly live: Live) {}

  async start(video: HTMLVideoElement): Promise<void> {
    if (this.#isWanted) return;
    [this.#isWanted, this.fault] = [true, ''];
    try {
      if (!isSecureContext) throw new Error('A browser lets only an https page see. Open this one with https://.');
      const wanted = {
        facingMode: 'environment',
        width: { ideal: LONGEST_SIDE },
        height: { ideal: 1080 },
        frameRate: 10,
      };
      const stream = (video.srcObject = this.stream = await navigator.mediaDevices.getUserMedia({ video: wanted }));
      await video.play();
      await this.#send(stream, video);
      if (this.stream === stream) throw new Error('The camera has stopped. Start it again.');
    } catch (error) {
      this.stop();
      this.fault = FAULTS[(error as Error).name] ?? explain(error);
    }
  }

  stop(): void {
    this.stream?.getTracks().forEach((track) => track.stop());
    this.stream = this.sighting = undefined;
    [this.#isWanted, this.fault] = [false, ''];
  }

  async #send(stream: MediaStream, video: HTMLVideoElement): Promise<void> {
    const canvas = document.createElement('canvas');
    while (stream.active) {
      const rest = pause(BETWEEN_PICTURES);
      // A page that is out of sight keeps its last frame, which must not pass for the floor as it is now.
      const isSeeing = !document.hidden && !video.paused && !stream.getTracks().some(({ muted }) => muted);
      try {
        if (!isSeeing) throw new Error('The camera is paused. Keep this page in front, with the screen on.');
        const body = await jpegOf(video, [video.videoWidth, video.videoHeight], LONGEST_SIDE, QUALITY, canvas);
        const call = { token: this.live.pass?.token, body, timeout: 10_000 };
        const sighting = await api<Sighting>(`/games/${this.live.id}/sighting`, call);
        if (this.stream === stream) [this.sighting, this.fault] = [sighting, ''];
      } catch (error) {
        if (this.stream === stream) [this.sighting, this.fault] = [undefined, explain(error)];
        if (!document.hidden) video.play().catch(() => undefined);
      }
      await rest;
    }
  }
}
