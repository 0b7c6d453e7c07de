import type { LakkarView } from '../../../api/generated';
import type { KeyAction, Offer } from '../../../ui/keys/action';
import { buttonNamed, pressing } from '../../../ui/keys/buttons';
import { sawFor } from '../saw';

/** What keys can do on the moderator's console. They act for whoever is chosen under “Acting for”. */
export function keyActions(game: LakkarView): KeyAction[] {
  const moment = JSON.stringify(sawFor(game, { type: 'settle', granted: true, go_on: false }));
  const press = (selector: string, ...names: string[]): Offer | undefined =>
    pressing(buttonNamed(selector, ...names), moment);
  // Whoever needs a pause must never be asked to press again.
  const pause = pressing(buttonNamed('button.pause', 'Pause'));
  return [
    {
      id: 'yes',
      label: 'The petition is granted, or call a scene',
      key: 'PageDown',
      offer: press('button.chief', 'Granted', 'Call a scene'),
    },
    { id: 'no', label: 'The petition is refused', key: 'PageUp', offer: press('button.chief', 'Refused') },
    { id: 'end-scene', label: 'End the scene', key: 'E', offer: press('.moves > button', 'End the scene') },
    {
      id: 'reveal',
      label: 'Reveal the token, or count the vote',
      key: 'R',
      offer: press('.moves > button.gold', 'Reveal the token', 'Count the vote'),
    },
    { id: 'pause', label: 'Pause', key: 'K', isUrgent: true, offer: pause && { ...pause, subject: [] } },
    { id: 'resume', label: 'Resume', key: 'Shift+K', isUrgent: true, offer: press('.paused button', 'Resume') },
  ];
}
