import type { ModelState, MorningtonCommand, MorningtonView } from '../../../api/generated';
import { Microphone } from '../../../api/microphone.svelte';
import { attempt } from '../../../api/notice.svelte';
import { Polled } from '../../../api/polled.svelte';
import { Recording } from '../../../api/recording.svelte';
import type { Sender } from '../../../api/sender';
import { HeldProposal } from './held-proposal.svelte';

/** A shorter press is a tap, from somebody who will say the rule to the hall or type it. */
const LEAST_HOLD = 500;
const EXPLAINED_FOR = 6000;

/** A player's own Propose, which listens while it is held. The countdown starts as it lifts, and the words follow. */
export class SpokenProposal {
  readonly held: HeldProposal;
  readonly recording: Recording;
  /** A browser that asked for the microphone in the middle of a hold would break the hold, so it is asked first. */
  isAllowed = $state(false);
  isExplaining = $state(false);
  readonly #model: Polled<ModelState>;
  #heard = $state<string>();
  #rulesBefore = 0;
  #pressedAt = 0;

  constructor(
    readonly sender: Sender<MorningtonCommand, MorningtonView>,
    readonly player: string,
  ) {
    const { live } = sender;
    this.held = new HeldProposal(sender, player);
    this.recording = new Recording(`/games/${live.id}/transcript`, live.pass?.token, (text) => (this.#heard = text));
    this.#model = new Polled('/speech/model', live.pass?.token, 30_000);
    void this.#watchPermission();
    // The proposal may reach the hub after its words are back.
    $effect(() => {
      const text = this.#heard;
      const rule = live.state.rules.find((rule) => rule.number > this.#rulesBefore && rule.player === player);
      if (text === undefined || !rule) return;
      this.#heard = undefined;
      if (!rule.text) void sender.send({ type: 'hear', rule: rule.number, text }, { words: `The words: ${text}` });
    });
  }

  get hasModel(): boolean {
    return this.#model.value?.is === 'ready';
  }

  get listens(): boolean {
    return this.hasModel && this.isAllowed;
  }

  async allow(): Promise<void> {
    const microphone = new Microphone();
    await attempt(async () => {
      await microphone.open(() => undefined);
      microphone.close();
      this.isAllowed = this.isExplaining = true;
      setTimeout(() => (this.isExplaining = false), EXPLAINED_FOR);
    });
  }

  press(): void {
    [this.#rulesBefore, this.#pressedAt] = [this.sender.live.state.rules.at(-1)?.number ?? 0, performance.now()];
    [this.#heard, this.isExplaining] = [undefined, false];
    this.recording.start();
    this.held.press();
  }

  lift(): void {
    this.held.isDown = false;
    if (performance.now() - this.#pressedAt < LEAST_HOLD) this.recording.cancel();
    else void this.recording.finish();
  }

  async #watchPermission(): Promise<void> {
    // Older browsers have no such permission to ask after.
    const status = await navigator.permissions.query({ name: 'microphone' }).catch(() => undefined);
    if (!status) return;
    this.isAllowed = status.state === 'granted';
    status.onchange = () => (this.isAllowed = status.state === 'granted');
  }
}
