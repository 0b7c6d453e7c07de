import { mount, type Component } from 'svelte';
import { ignoreDoubleTaps } from './api/double-tap';
import { markRoleHere, moveToHttps, portOfRole } from './api/https';
import { eventPass, passes, passFor } from './api/passes';
import AddressedScreen from './pages/AddressedScreen.svelte';
import { admit } from './pages/admission';
import { stayAwake } from './pages/awake';
import GameScreen from './pages/GameScreen.svelte';
import { gameScreens } from './pages/screens';
import Takeovers from './pages/Takeovers.svelte';
import Loaded from './ui/Loaded.svelte';
import Sprite from './ui/Sprite.svelte';
import './ui/style/base.css';
import './big-screen/overlay.css';

const [, screen = '', game] = location.pathname.split('/');
const target = document.body;

const hubScreens = {
  join: () => import('./pages/Join.svelte'),
  'sign-up': () => import('./pages/Join.svelte'),
  me: () => import('./pages/weekend/Me.svelte'),
  organiser: () => import('./pages/Organiser.svelte'),
  bench: () => import('./pages/Bench.svelte'),
  plan: () => import('./pages/Planning.svelte'),
  floors: () => import('./pages/Planning.svelte'),
  rules: () => import('./pages/Rules.svelte'),
  screen: () => import('./pages/HallScreen.svelte'),
  event: () => import('./pages/history/Event.svelte'),
  replay: () => import('./pages/history/Replay.svelte'),
  rescue: () => import('./pages/Rescue.svelte'),
};

const needs = Object.hasOwn(gameScreens, screen) ? gameScreens[screen] : undefined;
const pass = screen === 'me' ? eventPass() : passFor(game?.toLowerCase(), needs?.roles ?? ['organiser']);
const isPublic = needs ? needs.roles.length === 0 : screen === 'screen' || screen === 'rules';

function mountLater(load: () => Promise<{ default: Component }>): void {
  mount(Loaded<Record<string, never>>, { target, props: { load, props: {} } });
}

function show(): void {
  document.documentElement.classList.toggle('overlay', screen === 'overlay');
  ignoreDoubleTaps();
  // Every form is sent by its own handler, and none by the browser.
  addEventListener('submit', (event) => event.preventDefault(), true);
  mount(Sprite, { target });
  if (game === 'now') {
    mountLater(() => import('./pages/weekend/Waiting.svelte'));
  } else if (needs) {
    mount(GameScreen, {
      target,
      props: { needs, Screen: AddressedScreen, onprivate: screen === 'crowd' ? undefined : admit },
    });
    if (needs.followsEvent && (eventPass() ?? pass?.grant.role === 'organiser'))
      mountLater(() => import('./pages/weekend/NextGameBar.svelte'));
  } else {
    const load = Object.entries(hubScreens).find(([name]) => name === screen)?.[1];
    mountLater(load ?? (() => import('./pages/Home.svelte')));
  }
  if (pass && !isPublic) {
    stayAwake();
    mount(Takeovers, { target, props: { token: pass.token } });
  }
}

markRoleHere(passes().length > 0);
// A phone that took its role over http keeps it there.
const hasRoleHere = needs ? pass !== undefined : passes().length > 0;
const port = location.protocol === 'http:' && !isPublic && !hasRoleHere ? portOfRole() : undefined;
if (port) moveToHttps(port);
else show();
