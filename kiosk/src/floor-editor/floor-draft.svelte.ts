import type { Layout } from '../api/generated';
import { bare } from './geometry/edits';
import { addFloor, drafts, fetchFloor, keepDraft, saveFloor, type NamedLayout } from './saved-floors';

const UNDO_LIMIT = 200;

/** A floor that is being edited. This device keeps every change until the hub has it. */
export class FloorDraft {
  #now = $state.raw<NamedLayout>({ name: '', layout: bare });
  #saved = $state.raw<NamedLayout>();
  #past = $state.raw<Layout[]>([]);
  #future = $state.raw<Layout[]>([]);
  #typing: string | undefined;

  private constructor(readonly id: string) {}

  /** After a reload, one undo leads back to the floor as it was saved. */
  static async open(id: string): Promise<FloorDraft> {
    const [draft, kept] = [new FloorDraft(id), drafts().get(id)];
    draft.#saved = await (kept ? fetchFloor(id).catch(() => undefined) : fetchFloor(id));
    draft.#now = kept ?? draft.#saved ?? draft.#now;
    if (kept && draft.#saved) draft.#past = [draft.#saved.layout];
    return draft;
  }

  get layout(): Layout {
    return this.#now.layout;
  }

  get name(): string {
    return this.#now.name;
  }

  set name(name: string) {
    this.#become({ name });
  }

  get isSaved(): boolean {
    return this.#saved?.layout === this.layout && this.#saved.name === this.name;
  }

  get canUndo(): boolean {
    return this.#past.length > 0;
  }

  get canRedo(): boolean {
    return this.#future.length > 0;
  }

  /** Changes in a row that are `typing` in one field are undone together. */
  change(layout: Layout, typing?: string): void {
    if (!typing || typing !== this.#typing) this.#past = [...this.#past, this.layout].slice(-UNDO_LIMIT);
    this.#future = [];
    this.#become({ layout }, typing);
  }

  undo(): void {
    const layout = this.#past.at(-1);
    if (!layout) return;
    [this.#past, this.#future] = [this.#past.slice(0, -1), [...this.#future, this.layout]];
    this.#become({ layout });
  }

  redo(): void {
    const layout = this.#future.at(-1);
    if (!layout) return;
    [this.#past, this.#future] = [[...this.#past, this.layout], this.#future.slice(0, -1)];
    this.#become({ layout });
  }

  async save(): Promise<void> {
    if (this.isSaved) return;
    const sent = this.#now;
    const { name, version } = await saveFloor(this.id, sent);
    this.#saved = { ...sent, name, version };
    this.#become(this.name === sent.name ? { name, version } : { version });
  }

  /** For when another device has saved this floor meanwhile. Gives the id of the new one. */
  async saveBeside(): Promise<string> {
    const { id } = await addFloor(this.#now);
    keepDraft(this.id, undefined);
    return id;
  }

  #become(change: Partial<NamedLayout>, typing?: string): void {
    [this.#now, this.#typing] = [{ ...this.#now, ...change }, typing];
    keepDraft(this.id, this.isSaved ? undefined : this.#now);
  }
}
