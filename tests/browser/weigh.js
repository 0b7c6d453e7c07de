import { connected } from './hub.js';
import { expect } from './setup.js';

/** Opens a game's spectator page, and checks its weight: every response but the fonts, and the socket's messages. */
export async function weighSpectatorPage({ hub, id }, ruleset) {
  const page = await hub.open('phone');
  const [requests, frames] = [[], []];
  page.on('request', (request) => request.resourceType() !== 'font' && requests.push(request));
  page.on('websocket', (socket) =>
    socket.on('framereceived', ({ payload }) => frames.push(Buffer.byteLength(payload))),
  );
  await page.goto(`${hub.origin}/watch/${id}`, { waitUntil: 'networkidle' });
  await connected(page);
  const sizes = await Promise.all(requests.map((request) => request.sizes()));
  const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
  const bodies = sum([...frames, ...sizes.map(({ responseBodySize }) => responseBodySize)]);
  const total = bodies + sum(sizes.map(({ responseHeadersSize }) => responseHeadersSize));
  console.log(
    `${ruleset} spectator page: ${total} bytes in ${requests.length} requests, of which ${total - bodies} are headers`,
  );
  expect(requests.every((request) => request.url().startsWith(hub.origin))).toBe(true);
  expect(total).toBeGreaterThan(10_000);
  expect(total).toBeLessThanOrEqual(50_000);
  return page;
}
