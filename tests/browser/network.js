/** The Wi-Fi between the devices and the hub: a proxy that delays bytes, or loses them without a word. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export class Network {
  /** There and back, in milliseconds. */
  lag = 0;
  /** Which ways nothing gets through: `up` is towards the hub, and `down` from it. */
  #lost = [];
  #sockets = new Set();

  /** Every device that is opened from now on goes through it. */
  static async to(hub) {
    const [network, hubPort] = [new Network(), new URL(hub.origin).port];
    const server = createServer((device) => {
      const upstream = connect(hubPort, '127.0.0.1');
      network.#carry(device, upstream, 'up');
      network.#carry(upstream, device, 'down');
    });
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    hub.proxyPort = server.address().port;
    return network;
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
