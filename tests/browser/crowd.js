/** Spectators, by the API alone. Each is known by a number. */

const keyOf = (fan) => `fan-${fan}`.padEnd(32, 'x');

/** `body` is a tap, or the bytes of a photo. */
export async function sendAsFan(game, fan, body) {
  const [path, data] = Buffer.isBuffer(body) ? ['crowd/photo', body] : ['crowd', JSON.stringify(body)];
  const url = `http://127.0.0.1:${new URL(game.hub.origin).port}/api/games/${game.id}/${path}`;
  const response = await fetch(url, { method: 'POST', headers: { Fan: keyOf(fan), Connection: 'close' }, body: data });
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}

/** Gives a function that cheers for a seat, over a socket of its own. */
export async function cheerSocket(game) {
  const page = await game.hub.open('laptop', '/api/health');
  await page.evaluate(async (id) => {
    window.socket = new WebSocket(`ws://${location.host}/api/games/${id}/live`);
    await new Promise((resolve) => (window.socket.onopen = resolve));
  }, game.id);
  return (fan, cheer) => page.evaluate((text) => window.socket.send(text), JSON.stringify({ cheer, fan: keyOf(fan) }));
}
