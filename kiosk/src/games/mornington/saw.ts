/** Parts of the state, as a command's `saw` takes them. There a list or a field that is left out could be anything. */
import type { Force } from '../../api/generated';
import type { Seen } from '../../api/sender';

/** These items, and no more. */
export const exactly = <Item>(items: Item[]): Record<number, Item | null> =>
  Object.fromEntries([...items, null].entries());

export const exactForce = ({ invented, ...fruit }: Force): Seen<Force> => ({
  ...fruit,
  invented: invented?.length ? exactly(invented) : null,
});

/** The fields that the user has changed: as they are now, and as they were. Only those are written back. */
export function changesIn<Form extends object>({
  value,
  was,
}: {
  value: Form;
  was: Form;
}): [Partial<Form>, Partial<Form>] {
  const keys = (Object.keys(value) as (keyof Form)[]).filter(
    (key) => JSON.stringify(value[key]) !== JSON.stringify(was[key]),
  );
  const partOf = (form: Form): Partial<Form> =>
    Object.fromEntries(keys.map((key) => [key, form[key]])) as Partial<Form>;
  return [partOf(value), partOf(was)];
}
