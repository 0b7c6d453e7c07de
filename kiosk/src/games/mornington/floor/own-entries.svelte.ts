import type { MorningtonCommand, MorningtonView } from '../../../api/generated';
import type { Sender } from '../../../api/sender';
import { recall, remember } from '../../../api/storage';

const KEPT = 30;
/** Those that the hall hears of at once, such as a veto, are undone from the log, which asks first. */
const OF_THE_FLOOR = new Set<string>([
  ...(['move', 'amend', 'claim', 'battle', 'add-forces', 'casualty', 'reinforce', 'transform', 'harvest'] as const),
  ...(['trade', 'correct', 'census', 'terrain'] as const),
] satisfies MorningtonCommand['type'][]);

/** What was entered on this device. Others add to the log all the while, so its latest entry is seldom one's own. */
export class OwnEntries {
  #seqs = $state.raw<number[]>([]);

  constructor(readonly sender: Sender<MorningtonCommand, MorningtonView>) {
    const { id, pass } = sender.live;
    const memory = `entries ${id} ${pass?.grant.role} ${pass?.grant.seat}`;
    this.#seqs = recall<number[]>(memory, []);
    sender.outbox.onplayed = ({ command }, { seq }) => {
      if (!OF_THE_FLOOR.has((command as MorningtonCommand).type)) return;
      remember(memory, (this.#seqs = [...this.#seqs, seq].slice(-KEPT)));
    };
  }

  /** The newest that stands. The feed loses the lines of an entry that is undone. */
  get latest(): { seq: number; text: string } | undefined {
    const { feed } = this.sender.live.view;
    const seq = feed.findLast((line) => this.#seqs.includes(line.seq))?.seq;
    const lines = feed.filter((line) => line.seq === seq);
    return seq === undefined ? undefined : { seq, text: lines.map(({ text }) => text).join(' ') };
  }
}
