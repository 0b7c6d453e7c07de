/** A pad's USB serial port, as a real pty at a path of the test's choosing. */
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { fileURLToPath } from 'node:url';

const script = fileURLToPath(new URL('cable.py', import.meta.url));

export class Cable {
  #process;
  #ended;

  constructor(pico, path) {
    this.pico = pico;
    this.#process = spawn('python3', [script, path], { stdio: ['pipe', 'pipe', 'inherit', 'pipe'] });
    this.#ended = once(this.#process, 'exit');
    this.#process.stdout.on('data', (bytes) => this.#process.stdin.writable && pico.usb.write(bytes));
    createInterface(this.#process.stdio[3]).on('line', (rate) => pico.usb.device && pico.usb.setBaudRate(Number(rate)));
    pico.onData = (bytes) => this.#process.stdin.write(bytes);
  }

  async pull() {
    this.pico.onData = () => {};
    this.#process.stdin.end();
    await this.#ended;
  }

  /** The host gets only the first `length` bytes of the next frame that is longer than that. */
  async pullInMidFrame(length) {
    let sinceZero = 0;
    await new Promise((resolve) => {
      this.pico.onData = (bytes) => {
        const cut = bytes.findIndex((byte) => (sinceZero = byte ? sinceZero + 1 : 0) > length);
        this.#process.stdin.write(cut < 0 ? bytes : bytes.subarray(0, cut));
        if (cut >= 0) resolve(this.pull());
      };
    });
  }
}
