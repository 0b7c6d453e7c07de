import type { Layout, Plot, Point } from '../api/generated';
import { attempt } from '../api/notice.svelte';
import type { FloorDraft } from './floor-draft.svelte';
import { amended, crossesAny, drawn, erased, merged, overridden, settled, shapesOf, split } from './geometry/edits';
import { reshaping } from './geometry/handles';
import { contains, distance, edges, rectangle } from './geometry/shapes';
import { snapped } from './geometry/snapping';
import type { Drag, PointerHandler, Touch } from './gestures';
import { review } from './saved-floors';
import { tools, type Tool } from './tools';

/** In centimetres. However small the floor is on the screen, a point is pulled no farther than this. */
const PULL_LIMIT = 22;
const pullOf = ({ reach }: Touch): number => Math.min(reach, PULL_LIMIT);

/** The chosen tool, and the edit that it has begun. */
export class Editing implements PointerHandler {
  #tool = $state<Tool>('adjust');
  #chosen = $state<string>();
  /** The corners that have been tapped so far. */
  #path = $state.raw<Point[]>([]);
  #dragged = $state.raw<Point[]>();
  #reshaped = $state.raw<Layout>();
  /** Where a click would put the next corner. */
  aim = $state.raw<Point>();
  /** The territory whose terrain is being written down. */
  terrainAt = $state.raw<Plot>();

  constructor(readonly draft: FloorDraft) {
    if (draft.layout.territories.length === 0) this.#tool = 'draw';
  }

  get tool(): Tool {
    return this.#tool;
  }

  set tool(tool: Tool) {
    this.#tool = tool;
    this.cancel();
  }

  /** With any drag that is under way. */
  get layout(): Layout {
    return this.#reshaped ?? this.draft.layout;
  }

  get chosen(): Plot | undefined {
    return this.layout.territories.find(({ id }) => id === this.#chosen);
  }

  get line(): Point[] {
    return this.#dragged ?? this.#path;
  }

  get isTapping(): boolean {
    return this.#path.length > 0;
  }

  get canFinish(): boolean {
    return this.#path.length >= (this.tool === 'draw' ? 3 : 2);
  }

  get hint(): string {
    const tool = tools[this.tool];
    return 'next' in tool && (this.chosen || this.isTapping) ? tool.next : tool.first;
  }

  get #isPen(): boolean {
    return this.tool === 'draw' || this.tool === 'split';
  }

  edit(change: (layout: Layout) => Layout | Promise<Layout>): void {
    void attempt(async () => {
      const changed = change(this.draft.layout);
      this.draft.change(changed instanceof Promise ? await changed : changed);
    });
  }

  cancel(): void {
    [this.#chosen, this.#path, this.aim] = [undefined, [], undefined];
  }

  undo(): void {
    if (this.isTapping) this.#path = this.#path.slice(0, -1);
    else this.draft.undo();
  }

  finish(path = this.#path): void {
    this.#path = [];
    this.edit((layout) => (this.tool === 'draw' ? drawn : split)(layout, path));
  }

  tap(at: Touch): void {
    if (!this.#isPen) return this.pick(this.layout.territories.findLast(({ shape }) => contains(shape, at.point)));
    const point = this.#snapped(at, this.#path);
    const isAt = (end?: Point): boolean => !!end && distance(end, at.point) <= pullOf(at);
    if (isAt(this.#path.at(-1)) || (this.tool === 'draw' && isAt(this.#path[0]))) {
      if (this.canFinish) this.finish();
      return;
    }
    this.#path = [...this.#path, point];
    if (this.tool === 'split' && crossesAny(this.layout, this.#path)) this.finish();
  }

  pick(plot: Plot | undefined): void {
    const [{ tool }, first] = [this, this.chosen];
    this.#chosen = undefined;
    if (!plot || this.#isPen) return;
    if (tool === 'home' || tool === 'plant') this.edit((layout) => amended(layout, plot.id, { [tool]: !plot[tool] }));
    else if (tool === 'erase') this.edit((layout) => erased(layout, plot.id));
    else if (tool === 'terrain') this.terrainAt = plot;
    else if (tool === 'adjust' || !first) this.#chosen = plot.id;
    else if (first.id === plot.id) return;
    else if (tool === 'merge') this.edit((layout) => merged(layout, first, plot));
    else if (tool === 'borders')
      this.edit(async (layout) => {
        const { borders } = await review(layout);
        return overridden(this.draft.layout, first.id, plot.id, borders);
      });
  }

  grab(from: Touch): Drag | undefined {
    if (this.#isPen) return this.isTapping ? undefined : this.#stroke(this.#snapped(from, []));
    const reshape =
      this.tool === 'adjust' && this.chosen && reshaping(this.layout, this.chosen.shape, from, pullOf(from));
    if (!reshape) return undefined;
    return { move: (to) => (this.#reshaped = reshape(to)), drop: () => this.edit(() => settled(this.layout)) };
  }

  hover(at: Touch | undefined): void {
    this.aim = at && this.#isPen ? this.#snapped(at, this.#path) : undefined;
  }

  letGo(): void {
    this.#dragged = this.#reshaped = this.aim = undefined;
  }

  #stroke(start: Point): Drag {
    return {
      move: (to) => {
        this.#dragged =
          this.tool === 'draw'
            ? [...rectangle(start, this.#snapped(to, [])), start]
            : [start, this.#snapped(to, [start])];
      },
      drop: () => this.finish(this.line),
    };
  }

  #snapped(at: Touch, guides: Point[]): Point {
    return snapped(at.point, shapesOf(this.draft.layout).flatMap(edges), guides, pullOf(at));
  }
}
