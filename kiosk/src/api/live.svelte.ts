import { createContext } from 'svelte';
import { parseGame } from './bidi';
import type {
  Billboard,
  Change,
  GameView,
  Greeting,
  Hall,
  House,
  Joined,
  Line,
  Message,
  ShowView,
  Station,
  UndoOffer,
} from './generated';
import { byRequests, bySocket, type Link } from './link';
import { patched } from './patch';
import type { Player } from './players';
import { HubError, request } from './request';

const PING_EVERY = 3000;
/** A sleeping phone's socket may die and still read as open, so silence this long means that it is gone. */
const SILENCE = 7000;
/** Failures in a row: about half a minute. */
const DOUBT_AFTER = 24;
const LINES_KEPT = 150;

/** The part of a state that every game has. */
export type SharedState = House & Billboard & { undo?: UndoOffer };

/** One game, kept up to date over a link that mends itself. */
export class Live<State = unknown> {
  #view = $state.raw<GameView>();
  /** Whether what is shown is what the hub has now. */
  connected = $state(false);
  /** Counts the times that the link has been lost, so that a screen can drop a half-made move. */
  lapses = $state(0);
  /** Why the hub will not show this game to this device. */
  refusal = $state.raw<HubError>();
  /** While it is not `connected`: what to say, if there is more to it than that. */
  trouble = $state<string>();
  hall = $state.raw<Hall>();
  /** The game that has the devices, unless that is another and this one is being played. */
  on = $state<string>();
  /** Once `followShow` has been called, and it has come. */
  show = $state.raw<ShowView>();
  /** Game time, by the hub's clock and not by this device's. */
  now = $state(0);
  /** On a public screen of a private game: a token that lets it in, and shows it no more than a spectator sees. */
  admission: string | undefined;
  /** Whether it shows a moment of a replay, and not the game as it is now. */
  isReplay = false;

  #link: Link | undefined;
  /** A socket that brings nothing is followed at once by plain requests. After anything else, a socket is tried. */
  #nextWay = bySocket;
  #run = '';
  #followsShow = false;
  #heardAt = 0;
  #offset = 0;
  #failures = 0;
  #attempt = 0;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    readonly id: string,
    readonly pass: Joined | undefined,
    readonly station: Station | undefined,
  ) {}

  get isLoaded(): boolean {
    return this.#view !== undefined;
  }

  get view(): GameView {
    if (!this.#view) throw new Error('The game has not loaded.');
    return this.#view;
  }

  get state(): State & SharedState {
    return this.view.state as State & SharedState;
  }

  /** A game need not have any. */
  get players(): Record<string, Player> {
    return (this.view.state as { players?: Record<string, Player> }).players ?? {};
  }

  /** The newest line of the feed that is not a comment. */
  get latestNews(): Line | undefined {
    return this.view.feed.findLast(({ kind }) => kind !== 'comment');
  }

  /** Unlike `connected`, this is right in the instant after waking, before any timer has run. */
  get isFresh(): boolean {
    return this.connected && Date.now() - this.#heardAt < SILENCE;
  }

  /** In place of `open`: shows a moment of the past. */
  hold(view: GameView, now: number): void {
    [this.#view, this.now, this.isReplay] = [view, now, true];
  }

  /** Gives the function that closes it. */
  open(): () => void {
    const wake = (): void => {
      this.#nextWay = bySocket;
      // A glance at another app is no sleep, and need not cost a half-made move.
      if (this.isFresh || document.hidden) this.#ping();
      else this.#reconnect(0);
    };
    const stop = new AbortController();
    for (const event of ['visibilitychange', 'pageshow', 'online'])
      addEventListener(event, wake, { signal: stop.signal });
    const timers = [
      setInterval(() => (this.now = performance.now() + this.#offset), 100),
      setInterval(() => {
        if (this.#link && Date.now() - this.#heardAt > SILENCE) this.#reconnect(0);
        else this.#ping();
      }, PING_EVERY),
    ];
    void this.#connect();
    return () => {
      stop.abort();
      timers.forEach(clearInterval);
      this.#hangUp();
    };
  }

  admit(token: string): void {
    [this.admission, this.refusal] = [token, undefined];
    void this.#connect();
  }

  followShow(): void {
    this.#followsShow = true;
    this.say({ show: true });
  }

  /** It is dropped if the link is not open. */
  say(greeting: Greeting): void {
    this.#link?.say(greeting);
  }

  async #connect(): Promise<void> {
    const attempt = ++this.#attempt;
    try {
      // The first view comes over HTTP, where it is compressed.
      if (!this.#view) {
        const response = await request(`/games/${this.id}${this.admission ? '?public=true' : ''}`, {
          token: this.pass?.token ?? this.admission,
          timeout: 15000,
        });
        const view = parseGame(await response.text()) as GameView;
        if (attempt !== this.#attempt) return;
        this.#run = response.headers.get('Hub-Run') ?? '';
        this.#setClock(Number(response.headers.get('Game-Time')));
        this.#view = view;
      }
      this.#listen();
    } catch (error) {
      if (attempt !== this.#attempt) return;
      if (error instanceof HubError && error.status >= 400 && error.code !== 'stale') this.refusal = error;
      else this.#reconnect();
    }
  }

  #listen(): void {
    const way = this.#nextWay;
    [this.#heardAt, this.#nextWay] = [Date.now(), way === bySocket ? byRequests : bySocket];
    this.#link = way(this.id, `since=${this.view.seq}&run=${this.#run}`, {
      greeting: () => ({
        token: this.pass?.token ?? this.admission,
        public: !this.pass,
        station: this.station,
        show: this.#followsShow,
      }),
      onopen: this.#ping.bind(this),
      onmessage: this.#hear.bind(this),
      onlost: () => this.#reconnect(),
    });
    // A browser may hold a refused socket back rather than fail it. A spectator can wait, and a player cannot.
    this.#retry = setTimeout(() => {
      if (this.pass && this.#nextWay === byRequests) this.#reconnect();
    }, PING_EVERY);
  }

  #hear(message: Message): void {
    // What was waiting in the socket during a sleep is no proof that the page is up to date.
    // And a browser repeats a poll whose answer was lost, so messages can go missing with no error.
    const basis = message.type === 'change' ? message.from : message.type === 'beat' ? message.seq : 0;
    if (Date.now() - this.#heardAt > SILENCE || basis > this.view.seq) {
      this.#reconnect(0);
      return;
    }
    [this.#heardAt, this.#nextWay] = [Date.now(), bySocket];
    switch (message.type) {
      case 'view':
        this.#view = message;
        break;
      case 'change':
        this.#change(message);
        break;
      case 'show':
        this.show = patched(this.show, message.patch) as ShowView;
        break;
      case 'hall':
        this.hall = message.hall;
        break;
      case 'beat':
        // The hub sends all that is owed before it answers a ping.
        [this.connected, this.#run, this.#failures] = [message.stale === undefined, message.run, 0];
        this.trouble = this.connected ? undefined : 'No word from the hall. This may be out of date.';
        this.on = message.on;
        this.#setClock(message.now);
        break;
      case 'refused':
        if (message.code === 'full') this.trouble = 'Too many are watching. Waiting for a place…';
        if (!['unauthorised', 'forbidden', 'not-found'].includes(message.code)) break;
        this.refusal = new HubError(message.code === 'not-found' ? 404 : 401, message.code, message.detail);
        this.#hangUp();
    }
  }

  #change({ seq, patch, retracted = [], lines }: Change): void {
    const isKept = (line: Line): boolean => !retracted.includes(line.seq);
    const feed = [...this.view.feed.filter(isKept), ...lines].sort((a, b) => a.seq - b.seq).slice(-LINES_KEPT);
    this.#view = { ...this.view, seq, state: patched(this.view.state, patch), feed };
  }

  #setClock(now: number): void {
    this.#offset = now - performance.now();
    this.now = now;
  }

  #ping(): void {
    // Battles wait for an official's screen, so one that nobody can see must not count as open.
    if (document.hidden && (this.station === 'console' || this.station === 'clerk')) this.#hangUp();
    else this.say({});
  }

  /** The wait is scattered, so that a whole hall does not come back in the same instant. */
  #reconnect(wait = Math.min(3000, 250 * 2 ** this.#failures++) * (0.5 + Math.random() / 2)): void {
    // Another hub at this address has another certificate, and only a reload lets the browser ask about it.
    if (this.pass && this.#failures > DOUBT_AFTER)
      this.trouble = 'Lost the hub. If it has been replaced, reload this page.';
    this.#hangUp();
    if (!this.refusal) this.#retry = setTimeout(() => void this.#connect(), this.#nextWay === bySocket ? wait : 0);
  }

  #hangUp(): void {
    clearTimeout(this.#retry);
    this.#attempt++;
    if (this.connected) this.lapses++;
    this.connected = false;
    this.#link?.close();
    this.#link = undefined;
  }
}

export const [useLive, provideLive, hasLive] = createContext<Live>();

/** What is wrong with the hub's disk and devices, for an official's screen. */
export const faultsOf = ({ hall }: Live): string[] =>
  [hall?.disk_fault, hall?.microphone?.fault, ...(hall?.device_faults ?? [])].filter(
    (fault) => typeof fault === 'string',
  );
