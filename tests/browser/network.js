/** The Wi-Fi between a hall's devices and its hub: a proxy that delays bytes, or loses them without a word. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export class Line {
  /** There and back, in milliseconds. */
  lag = 0;
  /** Which ways nothing gets through: `up` is towards the hub, and `down` from it. */
  #lost = [];
  #sockets = new Set();

  /** Every device that is opened from now on goes through it. */
  static async to(hall) {
    const [line, hubPort] = [new Line(), new URL(hall.origin).port];
    const server = createServer((device) => {
      const hub = connect(hubPort, '127.0.0.1');
      line.#carry(device, hub, 'up');
      line.#carry(hub, device, 'down');
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    hall.proxyPort = server.address().port;
    return line;
  }

  cut(...ways) {
    this.#lost = ways.length ? ways : ['up', 'down'];
  }

  /** No connection survives a cut. */
  mend() {
    if (this.#lost.length) for (const socket of this.#sockets) socket.destroy();
    [this.#lost, this.lag] = [[], 0];
  }

  #carry(from, to, way) {
    let inOrder = Promise.resolve();
    const later = (act) => {
      if (this.#lost.includes(way)) return;
      const arrival = this.lag && sleep(this.lag / 2);
      inOrder = inOrder.then(() => arrival).then(act);
    };
    this.#sockets.add(from);
    from.setNoDelay().on('error', () => undefined);
    from.on('data', (chunk) => later(() => to.write(chunk)));
    from.on('close', () => {
      this.#sockets.delete(from);
      later(() => to.end());
    });
  }
}
