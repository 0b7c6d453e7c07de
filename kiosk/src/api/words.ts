/** Such as "1 pepper" or "3 peppers". */
export const counted = (count: number, one: string, many = `${one}s`): string => `${count} ${count === 1 ? one : many}`;

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** Such as "Ann, Bo and Cy". */
export const listed = (items: string[]): string => new Intl.ListFormat('en-GB').format(items);
