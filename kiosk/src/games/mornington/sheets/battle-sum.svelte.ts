import type { BattlePreview, Envelope, MorningtonCommand, MorningtonView } from '../../../api/generated';
import { explain, HubError } from '../../../api/request';
import type { Sender } from '../../../api/sender';

const RETRY_AFTER = 1000;

/** The hub's sum of a battle, done again whenever the game or the command changes. */
export class BattleSum {
  /** It may be of an earlier command. */
  latest = $state.raw<BattlePreview>();
  /** Says so, if the game has changed the sum since it was first shown. */
  change = $state('');
  refusal = $state('');
  #summed = $state('');
  #failures = $state(0);

  constructor(
    sender: Sender<MorningtonCommand, MorningtonView>,
    readonly command: () => (MorningtonCommand & Envelope) | undefined,
  ) {
    const seq = $derived(sender.live.view.seq);
    $effect(() => {
      const asked = command();
      let isWanted = seq + this.#failures >= 0;
      if (!asked) return;
      sender.preview<BattlePreview | null>(asked).then(
        (sum) => isWanted && this.#show(JSON.stringify(asked), sum),
        (error: unknown) => {
          if (!isWanted) return;
          if (error instanceof HubError && error.status === 422) [this.#summed, this.refusal] = ['', explain(error)];
          else setTimeout(() => isWanted && this.#failures++, RETRY_AFTER);
        },
      );
      return () => (isWanted = false);
    });
  }

  /** The sum of the command as it is now. */
  get current(): BattlePreview | undefined {
    return this.#summed === JSON.stringify(this.command()) ? this.latest : undefined;
  }

  #show(summed: string, sum: BattlePreview | null): void {
    const was = this.current;
    if (!was) this.change = '';
    else if (sum && (was.attack !== sum.attack || was.defence !== sum.defence))
      this.change = `The sum has changed. It was ${was.attack} against ${was.defence}.`;
    [this.latest, this.#summed, this.refusal] = [
      sum ?? undefined,
      summed,
      sum ? '' : 'There is no longer an enemy there.',
    ];
  }
}
