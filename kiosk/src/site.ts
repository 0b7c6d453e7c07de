/** A replay on the published site. The page has already loaded its game, and there is no hub. */
import './ui/style/base.css';
import { mount } from 'svelte';
import type { KeptReplay } from './api/generated';
import SiteReplay from './pages/history/SiteReplay.svelte';
import Sprite from './ui/Sprite.svelte';

declare const keptReplay: KeptReplay;

mount(Sprite, { target: document.body });
mount(SiteReplay, { target: document.body, props: { kept: keptReplay } });
