import { untrack } from 'svelte';
import type { UndoOffer } from '../../api/generated';
import { notices } from '../../api/notice.svelte';
import { useSender } from '../../api/sender';
import { recall, remember } from '../../api/storage';
import type { KeyAction, Offer } from './action';
import { Bindings } from './bindings.svelte';
import { hearPresses } from './presses';
import { SheetKeys } from './sheet-keys.svelte';

/** Nobody reads something new and decides on it within this many milliseconds. */
const GLANCE = 600;
const IN_USE = 'uses keys';

const isSame = (one: unknown[], other: unknown[] | undefined): boolean =>
  one.length === other?.length && one.every((part, index) => part === other[index]);

/** A console's keys. It belongs to the component that makes it, which must also show a `KeysButton`. */
export class Keys {
  readonly bindings: Bindings;
  /** While the list of keys is open, no key acts. */
  isListed = $state(false);
  /** What the key for Undo is asking about. */
  undoing = $state.raw<UndoOffer>();
  /** The actions whose subject is too new to have been seen. */
  unseen = $state.raw<string[]>([]);
  readonly #sender = useSender();
  readonly #sheetKeys = new SheetKeys();
  readonly #own: () => KeyAction[] = () => [];
  #isInUse = $state(recall(IN_USE, false));

  /** Each with what it offers now. A game's own action replaces a shared one with the same id. */
  readonly actions = $derived(
    [...this.#own(), ...this.#shared()]
      .filter(({ id }, place, all) => all.findIndex((other) => other.id === id) === place)
      .map((action) => ({ ...action, offer: this.#offerOf(action) })),
  );

  constructor(own: () => KeyAction[]) {
    this.#own = own;
    this.bindings = new Bindings(`keys ${this.#sender.live.view.ruleset}`);
    // A tablet with a clerk's code is passed round the players.
    if (!this.#sender.presides) return;
    this.#followSubjects();
    $effect(() => this.#labelButtons());
    $effect(() =>
      hearPresses((name) => {
        const action = this.isListed ? undefined : this.actionOf(name);
        return action && { isStep: action.isStep, press: () => this.#press(action, name) };
      }),
    );
  }

  actionOf(key: string): KeyAction | undefined {
    return this.actions.find((action) => this.bindings.keyOf(action) === key);
  }

  /** From now on, buttons show their keys on this device. */
  use(): void {
    remember(IN_USE, (this.#isInUse = true));
  }

  #shared(): KeyAction[] {
    const sender = this.#sender;
    const [{ undoable }, { blanked }] = [sender, sender.live.state];
    return [
      { id: 'no', label: 'Close a form', key: 'PageUp' },
      { id: 'next', label: 'The next button of a form', key: 'ArrowRight', isStep: true },
      { id: 'previous', label: 'The button before', key: 'ArrowLeft', isStep: true },
      {
        id: 'undo',
        label: 'Undo, after asking',
        key: 'Z',
        offer: undoable && { subject: [], act: () => (this.undoing = undoable) },
      },
      {
        id: 'blank',
        label: 'Blank the public screens, or unblank them',
        key: 'B',
        isUrgent: true,
        offer: { subject: [blanked], act: () => sender.send({ type: 'blank', blanked: !blanked }, { urgent: true }) },
      },
    ];
  }

  #offerOf({ id, offer, isUrgent }: KeyAction): Offer | undefined {
    return (this.#sheetKeys.sheet && !isUrgent ? this.#sheetKeys.offerFor(id) : offer) || undefined;
  }

  #press({ id, label, offer, isUrgent }: KeyAction, key: string): (() => void) | undefined {
    this.use();
    if (offer && !this.unseen.includes(id)) {
      offer.act();
      return offer.release;
    }
    const isBehindSheet = this.#sheetKeys.sheet && !isUrgent;
    const why = offer
      ? 'the screen had only just changed. Look, and press it again.'
      : isBehindSheet
        ? 'finish or close this form first.'
        : `“${label}” is not possible now.`;
    notices.show({ text: `${key} did nothing: ${why}` });
    return undefined;
  }

  #followSubjects(): void {
    const followed: Record<string, { subject: unknown[] | undefined; timer?: ReturnType<typeof setTimeout> }> = {};
    const without = (id: string): string[] => untrack(() => this.unseen).filter((other) => other !== id);
    $effect(() => {
      for (const { id, offer } of this.actions) {
        const last = (followed[id] ??= { subject: undefined });
        const isNew = offer && offer.subject.length > 0 && !isSame(offer.subject, last.subject);
        last.subject = offer?.subject;
        if (!isNew) continue;
        this.unseen = [...without(id), id];
        clearTimeout(last.timer);
        last.timer = setTimeout(() => (this.unseen = without(id)), GLANCE);
      }
    });
  }

  #labelButtons(): () => void {
    const labelled = (this.#isInUse && !this.isListed ? this.actions : []).flatMap((action) => {
      const [button, key] = [action.offer?.button, this.bindings.keyOf(action)];
      if (!button || !key || button.dataset.cap) return [];
      button.dataset.cap = key;
      return [button];
    });
    return () => labelled.forEach((button) => delete button.dataset.cap);
  }
}
