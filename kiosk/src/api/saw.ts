/** Part of a state, as a command's `saw` takes it. A list or a field that is left out could be anything. */
export type Seen<T> = T extends (infer Item)[]
  ? Seen<Item>[] | Record<number, Seen<Item> | null>
  : T extends object
    ? { [Key in keyof T]?: Seen<T[Key]> | null }
    : T;

/** Matches a list of these items, in this order, and no more. */
export const exactly = <Item>(items: Item[]): Record<number, Item | null> =>
  Object.fromEntries([...items, null].entries());
