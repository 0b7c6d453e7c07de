import { moveToHttps, portOfRole } from '../api/https';
import type { Live } from '../api/live.svelte';
import { anyPassFor, dropPass } from '../api/passes';
import './admission.css';

/** Lets a public screen into a private game, with any code that this device has for it. */
export function admit(live: Live): void {
  // Closing a game to spectators must clear the projector, even if the organiser's laptop drives it.
  if (live.isLoaded) return;
  if (live.admission) dropPass(live.admission);
  const [pass, port] = [anyPassFor(live.id), portOfRole()];
  document.documentElement.classList.add('private');
  if (pass) live.admit(pass.token);
  else if (port && location.protocol === 'http:') moveToHttps(port);
}
