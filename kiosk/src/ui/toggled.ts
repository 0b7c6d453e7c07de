/** The list without the item if it was there, and otherwise with it at the end. */
export const toggled = <T>(items: T[], item: T): T[] =>
  items.includes(item) ? items.filter((other) => other !== item) : [...items, item];
