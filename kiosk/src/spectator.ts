/** The spectators' page. It is built once for each game, so that a phone fetches only what that game's page needs. */
import './ui/style/base.css';
import { mount } from 'svelte';
import Watch from 'virtual:watch';
import GameScreen from './pages/GameScreen.svelte';
import Sprite from './ui/Sprite.svelte';

mount(Sprite, { target: document.body });
mount(GameScreen, { target: document.body, props: { needs: { roles: [] }, Screen: Watch } });
