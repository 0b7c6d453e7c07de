/** The only way out for a browser under test. It reaches the hub and nothing else. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import http from 'node:http';
import https from 'node:https';
import { connect } from 'node:net';

/** To refuse sockets it must read the requests, so it then serves the hub's certificate itself. */
export async function startProxy(hub, refusesSockets) {
  const { host, port } = new URL(hub.origin);
  const pem = readFileSync(hub.file('https.pem'));
  const seen = { refusedSockets: 0, inClear: [] };
  const forward = (client) => (request, response) => {
    const { method, headers } = request;
    const path = request.url.replace(/^http:\/\/[^/]+/, '');
    if (headers.host !== host) return response.destroy();
    if (client === http) seen.inClear.push({ method, path, ...headers });
    const onward = client.request({ host: '127.0.0.1', port, servername: 'localhost', ca: pem, method, path, headers });
    onward.on('response', (answer) => answer.pipe(response.writeHead(answer.statusCode, answer.headers)));
    request.pipe(onward).on('error', () => response.destroy());
  };
  const refuser = https.createServer({ cert: pem, key: pem }, forward(https)).on('upgrade', (_, socket) => {
    seen.refusedSockets++;
    socket.destroy();
  });
  const proxy = http.createServer(forward(http)).on('connect', ({ url }, socket) => {
    socket.on('error', () => undefined);
    if (url !== host) return socket.destroy();
    socket.write('HTTP/1.1 200 OK\r\n\r\n');
    if (refusesSockets) return refuser.emit('connection', socket);
    socket.pipe(connect(port, '127.0.0.1').on('error', () => socket.destroy())).pipe(socket);
  });
  await once(proxy.listen(0, '127.0.0.1').unref(), 'listening');
  return { port: proxy.address().port, seen };
}
