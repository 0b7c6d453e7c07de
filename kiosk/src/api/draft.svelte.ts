import { untrack } from 'svelte';
import { hasLive, useLive } from './live.svelte';
import { forget, recall, remember } from './storage';

/** A draft as it was when it was sent. */
export interface DraftCopy {
  key: string;
  text: string;
}

interface Stored<T> {
  value: T;
  was: T;
  /** An earlier wording has been saved since, so `was` is out of date. */
  isPartlySaved?: boolean;
}

// eslint-disable-next-line svelte/prefer-svelte-reactivity -- nothing is drawn from it
const opened = new Map<string, { name: string; onsaved: (text: string) => void; discard: () => void }>();

/**
 * A form's contents, kept on this device until the hub has them. Whatever the user has not changed follows `source`.
 * It belongs to the component that makes it, and its `name` must be the only one of its kind on the screen.
 */
export class Draft<T> {
  value = $state() as T;
  /** What the hub had when the user began, for a command's `saw`. */
  was = $state.raw() as T;
  #sending = $state(0);
  #wasSaved = $state(false);
  readonly #key: string;

  constructor(
    name: string,
    readonly source: () => T,
  ) {
    const live = hasLive() ? useLive() : undefined;
    this.#key = ['draft', location.pathname.split('/')[1], live?.id, live?.pass?.grant.seat, name].join(' ');
    const stored = recall<Stored<T> | undefined>(this.#key, undefined);
    const start = untrack(() => copy(source()));
    [this.was, this.value] = merge(
      stored && !stored.isPartlySaved ? stored.was : start,
      stored ? stored.value : start,
      start,
    );
    const sourceText = $derived(textOf(source()));
    $effect.pre(() => {
      if (sourceText) untrack(() => this.#follow(this.was));
    });
    $effect(() => {
      if (this.isChanged) remember(this.#key, { value: this.value, was: this.was });
      else forget(this.#key);
    });
    $effect(() => {
      const own = { name, onsaved: this.#onsaved.bind(this), discard: this.discard.bind(this) };
      opened.set(this.#key, own);
      return () => opened.get(this.#key) === own && opened.delete(this.#key);
    });
  }

  get isChanged(): boolean {
    return textOf(this.value) !== textOf(this.was);
  }

  /** Of a form with fields: those that the user has changed, and what each of them was. */
  get changes(): { now: Partial<T>; was: Partial<T> } {
    const [now, was] = [this.value, this.was] as [Record<string, unknown>, Record<string, unknown>];
    const keys = Object.keys(now).filter((key) => textOf(now[key]) !== textOf(was[key]));
    const pick = (from: typeof now): Partial<T> =>
      Object.fromEntries(keys.map((key) => [key, copy(from[key]) ?? null])) as Partial<T>;
    return { now: pick(now), was: pick(was) };
  }

  /** `overtaken` means that somebody else has changed the same thing. */
  get status(): 'unchanged' | 'unsaved' | 'overtaken' | 'saving' | 'saved' {
    if (this.#sending > 0) return 'saving';
    if (!this.isChanged) return this.#wasSaved ? 'saved' : 'unchanged';
    return textOf(this.was) === textOf(this.source()) ? 'unsaved' : 'overtaken';
  }

  discard(): void {
    [this.was, this.value, this.#wasSaved] = [copy(this.source()), copy(this.source()), false];
    // The form may close before its effects run again.
    forget(this.#key);
  }

  /** The user has seen what the hub has now, and means to replace it. */
  keepMine(): void {
    this.#follow(copy(this.source()));
  }

  /** `send` throws, or gives false, if the hub did not take it. `Sender` calls this for a command that names the draft. */
  async save(send: (copy: DraftCopy) => Promise<unknown>): Promise<boolean> {
    const sent = { key: this.#key, text: textOf(this.value) };
    this.#sending++;
    const isTaken = (await send(sent).finally(() => this.#sending--)) !== false;
    if (isTaken) markSaved(sent);
    return isTaken;
  }

  #follow(was: T): void {
    [this.was, this.value] = merge(was, copy(this.value), copy(this.source()));
  }

  #onsaved(text: string): void {
    if (textOf(this.value) === text) this.discard();
    else this.keepMine();
    this.#wasSaved = true;
  }
}

/** The hub has this. It may be told after a reload, with the form closed. Whatever was typed since is kept. */
export function markSaved(sent: DraftCopy | undefined): void {
  if (!sent) return;
  const stored = recall<Stored<unknown> | undefined>(sent.key, undefined);
  if (stored && textOf(stored.value) !== sent.text) remember(sent.key, { ...stored, isPartlySaved: true });
  else forget(sent.key);
  opened.get(sent.key)?.onsaved(sent.text);
}

/** For a form whose parts each have a draft, named with this prefix. */
export function discardDrafts(prefix: string): void {
  for (const { name, discard } of opened.values()) if (name.startsWith(prefix)) discard();
}

const textOf = (value: unknown): string => JSON.stringify({ value });
const copy = <T>(value: T): T => (JSON.parse(textOf(value)) as { value: T }).value;
const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Gives the new `was` and `mine`. A field that both sides have changed keeps the two as they are. */
function merge<T>(was: T, mine: T, theirs: T): [T, T] {
  if ([was, theirs].some((other) => textOf(other) === textOf(mine))) return [theirs, copy(theirs)];
  if (!isRecord(was) || !isRecord(mine) || !isRecord(theirs)) return [was, mine];
  const keys = Object.keys({ ...theirs, ...was, ...mine });
  const fields = keys.map((key) => [key, merge(was[key], mine[key], theirs[key])] as const);
  const side = (which: 0 | 1): T => Object.fromEntries(fields.map(([key, both]) => [key, both[which]])) as T;
  return [side(0), side(1)];
}
