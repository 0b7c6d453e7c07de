import { untrack } from 'svelte';
import { Draft } from '../../../api/draft.svelte';
import type { Envelope, MorningtonCommand, MorningtonView } from '../../../api/generated';
import { UNSENT, type Tap } from '../../../api/outbox.svelte';
import type { Sender } from '../../../api/sender';

const RETRY_AFTER = 1000;

/**
 * A player's Propose, whose countdown waits while it is held down. The `release` follows from the state and not from
 * the lift, so it is sent however late the proposal lands, and again if it is lost, even after a reload.
 */
export class HeldProposal {
  isDown = $state(false);
  readonly #owesRelease: Draft<boolean>;

  constructor(
    readonly sender: Sender<MorningtonCommand, MorningtonView>,
    readonly player: string,
  ) {
    const { live, outbox } = sender;
    this.#owesRelease = new Draft(`release ${player}`, () => false);
    const held = $derived(
      live.state.rules.findLast((rule) => rule.player === player && rule.window?.countdown.is === 'held')?.number,
    );
    const isProposing = $derived(this.#taps('propose').some(({ fate }) => UNSENT.includes(fate)));
    const isReleasing = $derived(this.#taps('release').some(({ fate }) => fate === 'sending' || fate === 'doubtful'));
    let wait = 0;
    $effect(() => {
      if (!this.#owesRelease.value || this.isDown || isReleasing || !live.connected) return;
      if (held === undefined) {
        if (isProposing || !live.isFresh) return;
        [this.#owesRelease.value, wait] = [false, 0];
        untrack(() => outbox.remove(...this.#taps('release')));
        return;
      }
      const saw = { rules: [{ number: held, status: 'open' as const }] };
      const timer = setTimeout(() => {
        wait = RETRY_AFTER;
        void sender.send({ type: 'release', player }, { saw, words: 'Start the countdown' });
      }, wait);
      return () => clearTimeout(timer);
    });
  }

  press(): void {
    this.isDown = this.#owesRelease.value = true;
    void this.sender.send({ type: 'propose', player: this.player, held: true });
  }

  #taps(type: 'propose' | 'release'): Tap[] {
    return this.sender.outbox.taps.filter((tap) => {
      const command = tap.command as MorningtonCommand & Envelope;
      return command.type === type && command.player === this.player;
    });
  }
}
