/** A proxy in front of the hub that keeps every byte, as anybody on the Wi-Fi could. */
import { once } from 'node:events';
import { connect, createServer } from 'node:net';

const TLS_HANDSHAKE = 0x16;

/** What a browser sent after a socket's handshake, which is masked with a key that is sent beside it. */
function unmasked(bytes) {
  let text = '';
  const handshake = bytes.indexOf('Upgrade: websocket');
  for (let at = bytes.indexOf('\r\n\r\n', handshake) + 4; handshake >= 0 && at + 6 <= bytes.length;) {
    const isLong = (bytes[at + 1] & 127) === 126;
    const [length, mask] = isLong ? [bytes.readUInt16BE(at + 2), at + 4] : [bytes[at + 1] & 127, at + 2];
    at = mask + 4 + length;
    text += Buffer.from(bytes.subarray(mask + 4, at).map((byte, index) => byte ^ bytes[mask + (index % 4)]));
  }
  return text;
}

/** From now on, every device goes through it. */
export async function record(hub) {
  const [hubPort, connections] = [new URL(hub.origin).port, []];
  const server = createServer((device) => {
    const [upstream, sent, received] = [connect(hubPort, '127.0.0.1'), [], []];
    connections.push({ sent, received });
    device.on('data', (chunk) => {
      sent.push(chunk);
      // Compression would hide words from a search, though not from a listener.
      const asked = chunk.toString('latin1').replace('Accept-Encoding:', 'Accept-Anything:');
      upstream.write(sent[0][0] === TLS_HANDSHAKE ? chunk : Buffer.from(asked, 'latin1'));
    });
    upstream.on('data', (chunk) => received.push(chunk)).pipe(device);
    device.setNoDelay().on('close', () => upstream.destroy());
    upstream.setNoDelay().on('close', () => device.end());
    for (const socket of [device, upstream]) socket.on('error', () => undefined);
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  hub.proxyPort = server.address().port;

  const read = ({ sent, received }) => Buffer.concat(sent) + unmasked(Buffer.concat(sent)) + Buffer.concat(received);
  const isEncrypted = ({ sent }) => sent[0]?.[0] === TLS_HANDSHAKE;
  return {
    all: () => connections.map(read).join('\n'),
    /** For short words, which the pages' own code or ciphertext could hold by chance: all that is said of a game. */
    apiInClear: () =>
      connections
        .filter((connection) => !isEncrypted(connection))
        .flatMap((connection) => read(connection).split(/(?=HTTP\/1\.1 \d{3} )/))
        .filter((part) => !/^HTTP[^]*?\r\ncontent-type: (?!application\/json)/.test(part.slice(0, 400)))
        .join('\n'),
    encrypted: () => connections.filter(isEncrypted).length,
  };
}
