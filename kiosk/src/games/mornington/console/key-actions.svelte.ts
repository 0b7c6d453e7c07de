import type { MorningtonCommand, MorningtonView } from '../../../api/generated';
import { seated } from '../../../api/players';
import type { Sender } from '../../../api/sender';
import type { KeyAction, Offer } from '../../../ui/keys/action';
import { pressing, shown, wordsIn } from '../../../ui/keys/buttons';

/** By seat. With Shift, each takes that seat's veto. */
const SEAT_KEYS = '1234567890QWERTY';

type Buttons = Record<string, { offer: () => Offer | undefined } | null>;

/** Offers a button of the first row of the docket that matches `row`. */
function answer(name: string, row = 'button'): Offer | undefined {
  const item = shown('[aria-label="Waiting for you"] > li').find((item) => item.querySelector(row));
  if (!item) return undefined;
  // A suggested effect has its Accept first and its No last.
  const suggestion = { yes: 'first-of-type', no: 'last-of-type' }[name];
  const own = `[data-answer~="${name}"]` + (suggestion ? `, :scope > [role="group"] > button:${suggestion}` : '');
  return pressing(shown(own, item)[0], wordsIn(item));
}

/** What keys can do on Azad's console. */
export class KeyActions {
  /** For a clicker, which has too few keys to give each player one. */
  chosen = $state<string>();
  readonly proposers = $state<Buttons>({});
  readonly vetoers = $state<Buttons>({});

  constructor(readonly sender: Sender<MorningtonCommand, MorningtonView>) {}

  readonly list = (): KeyAction[] => {
    const { sender, proposers, vetoers, chosen = '' } = this;
    const { status, clock } = sender.live.state;
    const seats = seated(sender.live.state).map(([id, { name, seat }], place) => ({
      id,
      name,
      seat,
      key: SEAT_KEYS[place] ?? '',
    }));
    return [
      { id: 'yes', label: 'Yes to what waits first: adopt, uphold, confirm', key: 'PageDown', offer: answer('yes') },
      { id: 'no', label: 'No to it: strike, dismiss, decline', key: 'PageUp', offer: answer('no') },
      { id: 'extend', label: 'Five more seconds to veto', key: 'X', offer: answer('extend') },
      { id: 'proclaim', label: 'Proclaim', key: 'C', offer: answer('proclaim', '[data-answer~="proclaim"]') },
      { id: 'next', label: 'Choose the next player', key: 'ArrowRight', isStep: true, offer: this.#step(1) },
      { id: 'previous', label: 'Choose the player before', key: 'ArrowLeft', isStep: true, offer: this.#step(-1) },
      { id: 'propose', label: 'Open the chosen player’s rule (hold)', key: 'P', offer: proposers[chosen]?.offer() },
      { id: 'veto', label: 'Take the chosen player’s veto', key: 'V', isUrgent: true, offer: vetoers[chosen]?.offer() },
      {
        id: 'pause',
        label: 'Pause, or resume',
        key: 'K',
        isUrgent: true,
        offer: status === 'playing' && {
          subject: [clock.paused],
          act: () => sender.send({ type: clock.paused ? 'resume' : 'pause' }),
        },
      },
      ...seats.map(({ id, name, seat, key }) => ({
        id: `propose ${seat}`,
        label: `Open a rule for ${name}`,
        group: 'Propose (hold while they speak)',
        key,
        offer: proposers[id]?.offer(),
      })),
      ...seats.map(({ id, name, seat, key }) => ({
        id: `veto ${seat}`,
        label: `Take a veto from ${name}`,
        group: 'Veto',
        key: `Shift+${key}`,
        isUrgent: true,
        offer: vetoers[id]?.offer(),
      })),
    ];
  };

  #step(by: number): Offer {
    const act = (): void => {
      const ids = seated(this.sender.live.state).flatMap(([id, { out }]) => (out ? [] : [id]));
      const place = ids.indexOf(this.chosen ?? '');
      this.chosen = ids.at(place < 0 ? Math.min(by, 0) : (place + by) % ids.length);
    };
    return { subject: [], act };
  }
}
