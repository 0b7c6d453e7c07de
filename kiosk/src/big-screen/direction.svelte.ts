import { untrack } from 'svelte';
import type { Cue, Line, ScreenView, StoryView } from '../api/generated';
import { useLive, type Live } from '../api/live.svelte';
import { Polled } from '../api/polled.svelte';
import { Director, type Filler, type Moment, type Shot } from './director';
import { play } from './sound';
import { viewAsked } from './views';

export type Card = Cue['card'];
type StockCard = Exclude<ScreenView, 'show' | 'floor'>;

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
  /** When something last happened that ends a lull. */
  stirredAt?: () => number | undefined;
  /** True while play goes on upon a floor that the cuts leave in sight. */
  isStaged?: () => boolean;
}

/** The newest line of a kind, as a moment that an undo or a redaction takes away. */
export function fromLine<Scene>(
  live: Live,
  kind: string,
  cutFor: (line: Line) => Pick<Moment<Scene>, 'scene' | 'rank' | 'length' | 'sound'> | undefined,
): Moment<Scene>[] {
  const line = live.view.feed.findLast((line) => line.kind === kind);
  const cut = line && cutFor(line);
  if (!cut) return [];
  const stands = (): boolean => live.view.feed.some(({ seq, text }) => seq === line.seq && text === line.text);
  return [{ ...cut, key: `${kind} ${line.seq}`, at: line.at, stands }];
}

/** The newest line of each kind in `cuts`, as a moment. `sceneOf` gives nothing for a line that is not to be shown. */
export const fromLines = <Kind extends string, Scene>(
  live: Live,
  cuts: Record<Kind, Pick<Moment<Scene>, 'rank' | 'length' | 'sound'>>,
  sceneOf: (kind: Kind, line: Line) => Scene | undefined,
): Moment<Scene>[] =>
  (Object.keys(cuts) as Kind[]).flatMap((kind) =>
    fromLine<Scene>(live, kind, (line) => {
      const scene = sceneOf(kind, line);
      return scene === undefined ? undefined : { ...cuts[kind], scene };
    }),
  );

/** A director at work on a live game, for as long as the component that makes it lives. */
export class Direction<Scene> {
  shot = $state.raw<Shot<Scene>>();
  card = $state.raw<Card>();
  /** Whether it cuts at all. */
  readonly isCutting: boolean;
  readonly #story: Polled<StoryView> | undefined;

  constructor(script: Script<Scene>) {
    const live = useLive();
    // A replay has no cuts, lulls or sound.
    const view = live.isReplay ? 'floor' : viewAsked();
    this.isCutting = view === 'show';
    if (!live.isReplay) untrack(() => live.followShow());
    if (view === 'floor') return;
    this.#story = new Polled(() => `/games/${live.id}/story`, live.admission, STORY_EVERY);
    if (view === 'show') this.#start(live, script);
    else this.card = { kind: view };
  }

  get scene(): Scene | undefined {
    return this.shot?.scene;
  }

  get story(): StoryView | undefined {
    return this.#story?.value;
  }

  #start(live: Live, script: Script<Scene>): void {
    const director = new Director<Scene, StockCard>();
    const moments = $derived(script.moments());
    const fillers = $derived.by((): Filler<StockCard>[] => {
      const isWorthShowing: [StockCard, unknown][] = [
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
    let lull = $state<StockCard>();
    const cue = $derived(live.show?.cue && live.now < live.show.cue.until ? live.show.cue.card : undefined);

    // Before the page is drawn, so that an undone scene never sees a view without what it shows.
    $effect.pre(() => {
      const before = director.shot;
      const [stirredAt, isStaged] = [script.stirredAt?.() ?? -Infinity, script.isStaged?.() ?? false];
      director.direct(live.now, { moments, fillers, isCued: !!cue, stirredAt, isStaged });
      if (director.shot !== before && director.shot?.sound) play(director.shot.sound);
      this.shot = director.shot;
      lull = director.lull?.card;
    });
    $effect.pre(() => {
      this.card = cue ?? (lull && { kind: lull });
    });
  }
}
