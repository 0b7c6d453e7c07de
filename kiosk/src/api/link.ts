/** The two ways to a game's live feed. */
import { parseGame } from './bidi';
import type { Greeting, Message, OpenedFeed } from './generated';
import { api, request, type Call } from './request';

/** The hub answers within 5 seconds. */
const POLL_TIMEOUT = 15_000;

export interface Link {
  /** It may be dropped. */
  say(greeting: Greeting): void;
  /** Its listener hears nothing more. */
  close(): void;
}

interface Listener {
  greeting: () => Greeting;
  onopen: () => void;
  onmessage: (message: Message) => void;
  onlost: () => void;
}

type Connect = (game: string, query: string, listener: Listener) => Link;

export const bySocket: Connect = (game, query, { greeting, onopen, onmessage, onlost }) => {
  // A reader with no token gets its view with the handshake, a round trip sooner.
  const path = `/api/games/${game}/live?${query}&greet=${!!greeting().token}`;
  const socket = new WebSocket(location.origin.replace('http', 'ws') + path);
  const say = (said: Greeting): void => {
    if (socket.readyState === WebSocket.OPEN) socket.send(JSON.stringify(said));
  };
  socket.onopen = () => {
    say(greeting());
    onopen();
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => onmessage(parseGame(data) as Message);
  socket.onclose = onlost;
  return {
    say,
    close() {
      socket.onopen = socket.onmessage = socket.onclose = null;
      socket.close();
    },
  };
};

/** An iPhone refuses a socket under a certificate that it was warned of, and so do some proxies. */
export const byRequests: Connect = (game, query, { greeting, onopen, onmessage, onlost }) => {
  const stop = new AbortController();
  const opened = api<OpenedFeed>(`/games/${game}/feed?${query}`, { body: greeting() });
  const call = async (call: Call): Promise<Response> =>
    request('/feed', { ...call, headers: { Feed: (await opened).key } });
  // The poll finds out if the feed has ended, and why.
  const tell = (said: Call): void => void call(said).catch(() => undefined);
  const ifOpen = (act: () => void): void => {
    if (!stop.signal.aborted) act();
  };
  const poll = async (): Promise<void> => {
    await opened;
    ifOpen(onopen);
    while (!stop.signal.aborted) {
      const messages = parseGame(await (await call({ timeout: POLL_TIMEOUT })).text()) as Message[];
      for (const message of messages) ifOpen(onmessage.bind(null, message));
    }
  };
  poll().catch(ifOpen.bind(null, onlost));
  return {
    say(body) {
      tell({ body });
    },
    close() {
      stop.abort();
      tell({ method: 'DELETE' });
    },
  };
};
