import { mount } from 'svelte';
import Sprite from './parts/Sprite.svelte';
import { gameScreens, type GameScreenName, type ScreenNeeds } from './games';
import { stayAwake } from './hub/awake';
import { ignoreDoubleTaps } from './hub/double-tap';
import { markRoleHere, moveToHttps, portOfRole } from './hub/https';
import { passes, passFor } from './hub/passes';
import Takeovers from './parts/Takeovers.svelte';
import { admit } from './screens/admission';
import ByRuleset from './screens/ByRuleset.svelte';
import GameScreen from './screens/GameScreen.svelte';
import './style/base.css';
import './director/overlay.css';

const [, screen = '', game] = location.pathname.split('/');
const target = document.body;

const hubScreens = {
  join: () => import('./screens/Join.svelte'),
  organiser: () => import('./screens/Organiser.svelte'),
  bench: () => import('./screens/Bench.svelte'),
  plan: () => import('./screens/Planning.svelte'),
  floors: () => import('./screens/Planning.svelte'),
  rules: () => import('./screens/Rules.svelte'),
  screen: () => import('./screens/HallScreen.svelte'),
  event: () => import('./annals/Event.svelte'),
  replay: () => import('./annals/Replay.svelte'),
  rescue: () => import('./screens/Rescue.svelte'),
};

const needs: ScreenNeeds | undefined = Object.hasOwn(gameScreens, screen)
  ? gameScreens[screen as GameScreenName]
  : undefined;
const pass = passFor(game?.toLowerCase(), needs?.roles ?? ['organiser']);
const isPublic = needs ? needs.roles.length === 0 : screen === 'screen' || screen === 'rules';

function show(): void {
  document.documentElement.classList.toggle('overlay', screen === 'overlay');
  ignoreDoubleTaps();
  mount(Sprite, { target });
  if (needs) {
    mount(GameScreen, {
      target,
      props: { needs, Screen: ByRuleset, onprivate: screen === 'crowd' ? undefined : admit },
    });
  } else {
    const load = Object.entries(hubScreens).find(([name]) => name === screen)?.[1];
    void (load ?? (() => import('./screens/Home.svelte')))().then((page) => mount(page.default, { target }));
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
