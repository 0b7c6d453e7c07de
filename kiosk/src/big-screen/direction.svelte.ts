import { untrack } from 'svelte';
import type { Cue, Line, ScreenView, StoryView } from '../api/generated';
import type { Live } from '../api/live.svelte';
import { Polled } from '../api/polled.svelte';
import { Director, type Filler, type Moment, type Shot } from './director';
import { play } from './sound';
import { viewAsked } from './views';

export type Card = Cue['card'];
type Stock = Exclude<ScreenView, 'show' | 'floor'>;

const CARD_LENGTH = 14_000;
export const PRIMER_LENGTH = 30_000;
const STORY_EVERY = 5000;

/** What a game tells the director. */
export interface Script<Scene> {
  moments: () => Moment<Scene>[];
  /** Whether its own card, `rules`, has anything on it. */
  hasRules: () => boolean;
  /** False while the screen has something better to show than a lull's cards. */
  allowsLulls?: () => boolean;
  stirredAt?: () => number;
}

/** The newest line of a kind, as a moment that an undo or a redaction takes away. */
export function fromLine<Scene>(
  live: Live,
  kind: string,
  stage: (line: Line) => Pick<Moment<Scene>, 'scene' | 'rank' | 'length' | 'sound'> | undefined,
): Moment<Scene>[] {
  const line = live.view.feed.findLast((line) => line.kind === kind);
  const staged = line && stage(line);
  if (!staged) return [];
  const stands = (): boolean => live.view.feed.some(({ seq, text }) => seq === line.seq && text === line.text);
  return [{ ...staged, key: `${kind} ${line.seq}`, at: line.at, stands }];
}

/** A director at work on a live game, for as long as the component that makes it lives. */
export class Direction<Scene> {
  shot = $state.raw<Shot<Scene>>();
  card = $state.raw<Card>();
  /** Whether it cuts at all. */
  readonly isRolling: boolean;
  readonly #story: Polled<StoryView> | undefined;

  constructor(live: Live, script: Script<Scene>, isStill = false) {
    const view = isStill ? 'floor' : viewAsked();
    this.isRolling = view === 'show';
    if (!isStill) untrack(() => live.followShow());
    if (view === 'floor') return;
    this.#story = new Polled(() => `/games/${live.id}/story`, live.admission, STORY_EVERY);
    if (view === 'show') this.#roll(live, script);
    else this.card = { kind: view };
  }

  get story(): StoryView | undefined {
    return this.#story?.value;
  }

  #roll(live: Live, script: Script<Scene>): void {
    const director = new Director<Scene, Stock>();
    const moments = $derived(script.moments());
    const fillers = $derived.by((): Filler<Stock>[] => {
      const isWorthShowing: [Stock, unknown][] = [
        ['race', (this.story?.race.length ?? 0) > 2],
        ['primer', true],
        ['rules', script.hasRules()],
        ['premises', this.story?.premises.length],
        ['prophets', live.show?.prophets.length],
      ];
      return isWorthShowing
        .filter(([, isWorth]) => isWorth && script.allowsLulls?.() !== false)
        .map(([card]) => ({ card, length: card === 'primer' ? PRIMER_LENGTH : CARD_LENGTH }));
    });
    let lull = $state<Stock>();
    const cue = $derived(live.show?.cue && live.now < live.show.cue.until ? live.show.cue.card : undefined);

    // Before the page is drawn, so that an undone scene never sees a view without what it shows.
    $effect.pre(() => {
      const before = director.shot;
      director.direct(live.now, { moments, fillers, isCued: !!cue, stirredAt: script.stirredAt?.() ?? -Infinity });
      if (director.shot !== before && director.shot?.sound) play(director.shot.sound);
      this.shot = director.shot;
      lull = director.lull?.card;
    });
    $effect.pre(() => {
      this.card = cue ?? (lull && { kind: lull });
    });
  }
}
