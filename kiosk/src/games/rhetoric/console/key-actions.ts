import type { RhetoricView } from '../../../api/generated';
import type { KeyAction, Offer } from '../../../ui/keys/action';
import { buttonNamed, pressing } from '../../../ui/keys/buttons';

/** What keys can do on Rhetoric's console. They act for the player who has the tablet. */
export function keyActions({ scene, last_roll: roll }: RhetoricView): KeyAction[] {
  const press = (within: string, ...names: string[]): Offer | undefined =>
    pressing(buttonNamed(within, ...names), scene, roll?.seq);
  // The button that plays a line quotes it, and the line could have any words.
  const move = (...names: string[]): Offer | undefined => press('.actions > button:not(.line)', ...names);
  return [
    {
      id: 'yes',
      label: 'Start, resume, beseek or roll again',
      key: 'PageDown',
      offer: press('header button', 'Start', 'Resume') ?? move('Beseek', 'Roll again'),
    },
    { id: 'no', label: 'Hold firm', key: 'PageUp', offer: move('Hold firm') },
    { id: 'line', label: 'Play the line', key: 'L', offer: press('.actions > button.line', 'Play ') },
    { id: 'nature', label: 'Take Nature', key: 'N', offer: move('Take Nature') },
    { id: 'artifice', label: 'Take Artifice', key: 'A', offer: move('Take Artifice') },
    { id: 'move-on', label: 'Move on', key: 'M', offer: press('header button', 'Move on') },
  ];
}
