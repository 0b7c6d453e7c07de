/** A pad on a pty, with the real hub at the other end. */
import { spawnSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { binary, Hub } from '../browser/hub.js';
import { Cable } from './cable.js';
import { test as base, expect, seeWords } from './setup.js';
import { ID, ROLL } from './pico.js';
import { UsbSocket } from './usb-socket.js';

export const FIRMWARE = new URL('../../target/pad.uf2', import.meta.url);

export const test = base.extend({
  link: async ({ pico }, use) => {
    const link = new PadLink(pico);
    await link.startHub();
    await use(link);
    await link.close();
  },
});

class PadLink {
  hub = new Hub();
  #folder = mkdtempSync(join(tmpdir(), 'pad-'));
  ports = ['left', 'middle', 'right'].map((name) => join(this.#folder, name));
  firmware = join(this.#folder, 'pad.uf2');
  socket = new UsbSocket(this.#folder);

  constructor(pico) {
    this.pico = pico;
  }

  startHub() {
    copyFileSync(FIRMWARE, this.firmware);
    process.env.ADJUDICATOR_PADS_ROOT = this.#folder;
    return this.hub.serveWith('--pad-firmware', this.firmware, ...this.ports.flatMap((port) => ['--pad-port', port]));
  }

  /** Waits until the hub's report of the pad has these parts. */
  expectPad(parts) {
    return expect.poll(async () => (await this.hub.api('/pads')).pads).toMatchObject([{ id: ID, ...parts }]);
  }

  async plugIn(port = this.ports[0]) {
    this.cable = new Cable(this.pico, port);
    await this.expectPad({ port, state: 'ready' });
    this.socket.holdPad(port);
  }

  /** Powers the pad, plugs it in, and pairs it by a press. */
  async seat({ id, name }) {
    this.pico.powerOn();
    await this.plugIn();
    await seeWords(this.pico, 'Not paired');
    await this.hub.api('/pads/pairing', { seat: id });
    await seeWords(this.pico, 'Press for', name);
    await this.pico.press(ROLL);
    await this.expectPad({ seat: id });
  }

  export(game) {
    return this.hub.api(`/games/${game.id}/export`);
  }

  /** The faces of each of the pad's rolls in the log, oldest first. */
  async rolls(game) {
    const { entries } = await this.export(game);
    return entries.filter(({ roll }) => roll?.pad?.id === ID).map(({ roll }) => roll.dice.map(({ face }) => face));
  }

  verify(exported) {
    const file = join(this.#folder, 'export.json');
    writeFileSync(file, JSON.stringify(exported));
    return spawnSync(binary, ['verify', file], { encoding: 'utf8' });
  }

  async close() {
    await this.cable?.pull();
    await this.hub.close();
    rmSync(this.#folder, { recursive: true });
  }
}
