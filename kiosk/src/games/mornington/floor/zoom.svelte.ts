import type { Point, Region } from '../../../api/generated';
import { recall, remember } from '../../../api/storage';
import { area, boxOf, distance, nearest, type Box } from '../../../floor-editor/geometry/shapes';
import { MARGIN, type Drawn } from '../parts/FloorMap.svelte';

/** In pixels. */
const FINGER = 50;
/** A player's own map closes in by itself, if its territories would be narrower than this. */
const TOO_NARROW = 30;
/** The least and the most that it magnifies, once it does. */
const [LEAST, MOST] = [1.3, 8];
/** A sliver does not set the scale for the whole floor. */
const SLIVERS = 0.1;

/** What a map closes in on. */
type Subject = { players: string[] } | { territory: string } | 'floor';

/** Which part of the floor a map for entry shows. It moves only when its user moves it, or is not touching it. */
export class Zoom {
  /** While it is set, the whole floor is shown, and a tap on it says which part to follow. */
  isChoosing = $state(false);
  #subject = $state.raw<Subject>();
  /** The territories in the middle. They are those of the players only as of the last `catchUp`. */
  #middle = $state.raw<string[]>([]);
  #moved = $state.raw<{ centre: Point; scale: number }>();

  constructor(
    readonly memory: string,
    readonly drawn: () => Drawn,
    readonly landOf: (players: string[]) => string[],
    readonly seat: string | undefined,
  ) {
    this.#subject = recall<Subject | undefined>(memory, undefined);
    this.#centreOnSubject();
  }

  get players(): string[] {
    return typeof this.#subject === 'object' && 'players' in this.#subject ? this.#subject.players : [];
  }

  readonly #scales = $derived.by(() => {
    const { regions, width, height, box } = this.drawn();
    const whole = Math.min(box.width / (width + 2 * MARGIN), box.height / (height + 2 * MARGIN)) || 1;
    const widths = regions.map(widthOf).sort((a, b) => a - b);
    const narrow = widths[Math.floor(widths.length * SLIVERS)] ?? FINGER;
    return {
      whole,
      close: whole * within(FINGER / narrow / whole, LEAST, MOST),
      isCramped: narrow * whole < TOO_NARROW,
    };
  });

  get isClose(): boolean {
    const isWanted = this.#subject ? this.#subject !== 'floor' : this.seat !== undefined && this.#scales.isCramped;
    return !this.isChoosing && (this.#moved ? this.#moved.scale > this.#scales.whole : isWanted);
  }

  /** In pixels to a centimetre. */
  get scale(): number {
    return this.isClose ? (this.#moved?.scale ?? this.#scales.close) : this.#scales.whole;
  }

  get box(): Box {
    const { width: across, height: down, box } = this.drawn();
    const [width, height] = [box.width / this.scale, box.height / this.scale];
    const [x, y] = this.#moved?.centre ?? this.#middleOf(this.#middle);
    const start = (centre: number, shown: number, all: number): number =>
      shown >= all + 2 * MARGIN ? (all - shown) / 2 : within(centre - shown / 2, -MARGIN, all + MARGIN - shown);
    return { x: start(x, width, across), y: start(y, height, down), width, height };
  }

  /** Whether there is more floor that way. */
  hasMore([right, down]: Point): boolean {
    const [{ x, y, width, height }, floor] = [this.box, this.drawn()];
    return right < 0 ? x > 0 : right > 0 ? x + width < floor.width : down < 0 ? y > 0 : y + height < floor.height;
  }

  onFloor([left, top]: Point): Point {
    return [this.box.x + left / this.scale, this.box.y + top / this.scale];
  }

  /** What was under the pixel `from` comes to be under `to`. */
  move(from: Point, to: Point, magnify = 1): void {
    const [[x, y], { width, height }, { whole }] = [this.onFloor(from), this.drawn().box, this.#scales];
    const scale = within(this.scale * magnify, whole, whole * MOST);
    this.#moved = { centre: [x - (to[0] - width / 2) / scale, y - (to[1] - height / 2) / scale], scale };
    this.isChoosing = false;
  }

  /** By half of what is shown. */
  pan([right, down]: Point): void {
    const { width, height } = this.drawn().box;
    this.move([(right * width) / 2, (down * height) / 2], [0, 0]);
  }

  follow(subject: Subject): void {
    remember(this.memory, (this.#subject = subject));
    this.#centreOnSubject();
  }

  reveal(territory: string): void {
    if (!this.#shows(this.#middleOf([territory]), 0)) [this.#middle, this.#moved] = [[territory], undefined];
  }

  /** Goes after the players, if the middle of their land has come near the edge. */
  catchUp(): void {
    const land = this.landOf(this.#followed);
    if (land.length > 0 && !this.#moved && !this.#shows(this.#middleOf(land), 0.25)) this.#middle = land;
  }

  get #followed(): string[] {
    return this.#subject === undefined && this.seat !== undefined ? [this.seat] : this.players;
  }

  #centreOnSubject(): void {
    const subject = this.#subject;
    this.#middle =
      typeof subject === 'object' && 'territory' in subject ? [subject.territory] : this.landOf(this.#followed);
    this.#moved = undefined;
  }

  /** The middle of a land that is too wide to show may be nobody's, and then its nearest part is taken. */
  #middleOf(territories: string[]): Point {
    const centres = this.drawn().regions.flatMap(({ id, centre }) => (territories.includes(id) ? [centre] : []));
    const { x, y, width, height } = boxOf(centres);
    const middle: Point = [x + width / 2, y + height / 2];
    const isInOneView =
      Math.max(width / this.drawn().box.width, height / this.drawn().box.height) * this.#scales.close < 1;
    return isInOneView ? middle : (nearest(centres, (centre) => distance(centre, middle), Infinity) ?? middle);
  }

  #shows([across, down]: Point, border: number): boolean {
    const { x, y, width, height } = this.box;
    return Math.max(Math.abs((across - x) / width - 0.5), Math.abs((down - y) / height - 0.5)) <= 0.5 - border;
  }
}

const within = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

export function widthOf({ shape }: Region): number {
  const { width, height } = boxOf(shape);
  return area(shape) / Math.max(width, height);
}
