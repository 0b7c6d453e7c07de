import { Draft } from '../../../api/draft.svelte';
import type { Figure } from '../../../api/generated';

export interface Jotting {
  text: string;
  claims: Figure[];
}

/** The lines that are drafted on this device. They outlast being played, so that an undo brings them back. */
export type Notebook = Draft<Record<string, Jotting>>;

export const openNotebook = (): Notebook => new Draft('lines', () => ({}));

/** One seat's part of the notebook. Lines count from 1, through the whole poem. */
export class Drafts {
  constructor(
    readonly notebook: Notebook,
    readonly seat: string,
  ) {}

  of(line: number): Jotting {
    return this.notebook.value[`${this.seat} ${line}`] ?? { text: '', claims: [] };
  }

  change(line: number, change: Partial<Jotting>): void {
    this.notebook.value[`${this.seat} ${line}`] = { ...this.of(line), ...change };
  }
}
