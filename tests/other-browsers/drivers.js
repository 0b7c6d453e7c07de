/** Debian's WebKitGTK and Firefox, which Playwright cannot drive. Each gives `send(command, parameters)`, and `stop`. */
import { spawn } from 'node:child_process';
import { on, once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect } from '../browser/setup.js';

/** The owner of the phone goes on past the warning. */
const CAPABILITIES = { acceptInsecureCerts: true, proxy: { proxyType: 'system' } };

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address();
  await once(server.close(), 'close');
  return port;
}

/** In a process group and a home of its own. */
function launch(home, proxyPort, program, ...flags) {
  const proxy = `http://127.0.0.1:${proxyPort}`;
  const env = { PATH: process.env.PATH, HOME: home, http_proxy: proxy, https_proxy: proxy, no_proxy: '127.0.0.1' };
  const child = spawn(program, flags, { stdio: 'ignore', detached: true, env });
  // Even if no session can be started.
  const kill = () => process.kill(-child.pid);
  process.once('exit', kill);
  return async () => {
    process.off('exit', kill);
    kill();
    await once(child, 'exit');
    rmSync(home, { recursive: true, force: true, maxRetries: 10 });
  };
}

const ROUTES = {
  Navigate: ['POST', '/url'],
  ExecuteScript: ['POST', '/execute/sync'],
  PerformActions: ['POST', '/actions'],
  TakeScreenshot: ['GET', '/screenshot'],
  SetWindowRect: ['POST', '/window/rect'],
};

export async function webkit(proxyPort) {
  const port = await freePort();
  const screen = ['-a', '-s', '-screen 0 1400x1000x24'];
  const stop = launch(
    mkdtempSync(join(tmpdir(), 'webkit-')),
    proxyPort,
    'xvfb-run',
    ...screen,
    'WebKitWebDriver',
    `--port=${port}`,
  );
  async function call(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: method === 'GET' ? undefined : JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(JSON.stringify(value));
    return value;
  }
  await expect(() => call('GET', '/status')).toPass();
  const { sessionId } = await call('POST', '/session', { capabilities: { alwaysMatch: CAPABILITIES } });
  const send = (command, parameters) => {
    const [method, path] = ROUTES[command];
    return call(method, `/session/${sessionId}${path}`, parameters);
  };
  return { send, stop };
}

/** By Marionette, on which WebDriver's commands go as lengths and JSON. */
export async function firefox(proxyPort) {
  const home = mkdtempSync(join(tmpdir(), 'firefox-'));
  writeFileSync(join(home, 'user.js'), 'user_pref("marionette.port", 0);');
  const stop = launch(home, proxyPort, 'firefox-esr', '--headless', '--marionette', '--no-remote', '--profile', home);
  let port;
  await expect(() => expect((port = Number(readFileSync(join(home, 'MarionetteActivePort'))))).toBeTruthy()).toPass();
  const socket = connect(port, '127.0.0.1').on('error', () => undefined);
  const chunks = on(socket, 'data');
  let unread = Buffer.alloc(0);
  async function receive() {
    for (;;) {
      const start = unread.indexOf(':') + 1;
      const end = start + parseInt(unread.subarray(0, start));
      if (end <= unread.length) {
        const message = JSON.parse(unread.subarray(start, end));
        unread = unread.subarray(end);
        return message;
      }
      unread = Buffer.concat([unread, (await chunks.next()).value[0]]);
    }
  }
  async function send(command, parameters = {}) {
    const text = JSON.stringify([0, 1, `WebDriver:${command}`, parameters]);
    socket.write(`${Buffer.byteLength(text)}:${text}`);
    const [, , error, result] = await receive();
    if (error) throw new Error(error.message);
    return result?.value;
  }
  await receive();
  await send('NewSession', CAPABILITIES);
  return { send, stop };
}
