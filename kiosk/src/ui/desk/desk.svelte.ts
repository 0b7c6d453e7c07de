import { SvelteMap } from 'svelte/reactivity';
import { Draft } from '../../api/draft.svelte';
import type {
  Cueing,
  DeskCommand,
  DeskPages,
  DeskView,
  Offering,
  OfferingStatus,
  PointId,
  Posting,
} from '../../api/generated';
import type { Live } from '../../api/live.svelte';
import { attempt } from '../../api/notice.svelte';
import { Polled } from '../../api/polled.svelte';
import { request, type Call } from '../../api/request';
import { Sender, type SendOptions } from '../../api/sender';
import { Pages } from './pages.svelte';

export type Words = Omit<Extract<DeskCommand, { type: 'post' }>, 'type'>;

const NOTHING: DeskView = {
  points: [],
  postings: [],
  offerings: [],
  pile: [],
  older: { postings: null, approved: null, pile: null },
  fans: {},
  undealt: 0,
};

const decisions = {
  approve: { method: 'PUT', path: '', outcome: '✓ Approved' },
  air: { method: 'POST', path: '/air', outcome: '✓ On air' },
  delete: { method: 'DELETE', path: '', outcome: 'Deleted' },
};

/** What a commentator has before them, and what they can do with it. */
export class Desk {
  readonly #polled: Polled<DeskView>;
  readonly sender: Sender;
  readonly pages: Record<keyof DeskPages, Pages>;
  /** The next comment, and the talking points that have gone into it. */
  readonly comment = new Draft('comment', () => ({ text: '', points: [] as PointId[] }));
  /** Null outside an interview, which goes on from one comment to the next. */
  readonly speaker = new Draft<string | null>('speaker', () => null);
  readonly editing = new Draft<Posting | null>('editing', () => null);
  /** What this desk has done or is doing with an item, by its list and number. */
  readonly outcomes = new SvelteMap<string, string>();
  /** Whether the automatic commentator goes on speaking, as when this is open only for moderating. */
  sharesTheAir = $state(false);

  constructor(readonly live: Live) {
    this.sender = new Sender(live);
    const pagesOf = (list: keyof DeskPages): Pages =>
      new Pages(
        () => this.view.older[list],
        () => this.#polled.refresh(),
      );
    this.pages = { postings: pagesOf('postings'), approved: pagesOf('approved'), pile: pagesOf('pile') };
    const path = (): string => {
      const starts = Object.entries(this.pages).map(([list, { start }]) => (start ? `&${list}=${start}` : ''));
      return `/games/${live.id}/desk?attending=${!this.sharesTheAir && !document.hidden}${starts.join('')}`;
    };
    this.#polled = new Polled<DeskView>(path, live.pass?.token, 1000);
    live.followShow();
  }

  get view(): DeskView {
    return this.#polled.value ?? NOTHING;
  }

  senderOf({ fan }: Offering): string {
    return this.view.fans[fan ?? 0] ?? 'A spectator';
  }

  /** Says whether the hub accepted it. */
  async post(words: Words, how: SendOptions<never, unknown> = {}, isLarge = false): Promise<boolean> {
    const onaccepted = ({ seq }: { seq: number }): void => {
      if (isLarge) void this.cue({ kind: 'words', seq });
      void this.pages.postings.turn('newest');
    };
    return this.sender.send({ type: 'post', ...words }, { ...how, onaccepted });
  }

  pin(seq?: number): Promise<boolean> {
    const { pinned } = this.live.state;
    const words = seq ? 'Pin a comment' : 'Unpin the comment';
    return this.sender.send({ type: 'pin', seq }, { saw: { pinned: pinned && { seq: pinned.seq } }, words });
  }

  async retract({ seq, text }: Posting): Promise<void> {
    if (await this.sender.send({ type: 'retract', seq }, { words: `Retract “${text.slice(0, 40)}”` }))
      this.outcomes.set(`comment ${seq}`, 'Retracted');
    await this.#polled.refresh();
  }

  async decide(decision: keyof typeof decisions, { number }: Offering, saw: OfferingStatus): Promise<void> {
    const [{ method, path, outcome }, key] = [decisions[decision], `${saw} ${number}`];
    this.outcomes.set(key, outcome);
    if (!(await this.call(`offerings/${number}${path}?saw=${saw}`, { method }))) this.outcomes.delete(key);
  }

  cue(cueing?: Cueing): Promise<boolean> {
    return this.call('cue', cueing ? { method: 'PUT', body: cueing } : { method: 'DELETE' });
  }

  /** Says whether the hub took it. */
  async call(path: string, call: Call, then?: (answer: Response) => Promise<unknown>): Promise<boolean> {
    let isTaken = false;
    await attempt(async () => {
      const answer = await request(`/games/${this.live.id}/${path}`, { token: this.live.pass?.token, ...call });
      isTaken = true;
      await then?.(answer);
    });
    void this.#polled.refresh();
    return isTaken;
  }
}
