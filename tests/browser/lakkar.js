/** A series of Lakkar Cell for Ann, Bo and Cy, and the parts of its screens. */
export const NAMES = { ann: 'Ann', bo: 'Bo', cy: 'Cy' };

export const group = (page, name) => page.getByRole('group', { name, exact: true });
export const tabNamed = (page, name) => page.getByRole('navigation').getByRole('button', { name });
export const tab = (page, name) => tabNamed(page, name).click();

export async function write(field, text) {
  await field.fill(text);
  await field.blur();
}

export function series(hub, title = 'Tuesday’s series') {
  return hub.create({ players: Object.entries(NAMES).map(([id, name]) => ({ id, name })) }, title, 'lakkar');
}

/** The order of precedence is drawn by lot, so this draws again until it is Ann, Bo, Cy and the moderator. */
export async function seriesInOrder(hub) {
  for (;;) {
    const game = await series(hub);
    await game.send({ type: 'start' });
    if ((await game.state()).order.join() !== 'ann,bo,cy,moderator') continue;
    // An earlier draw may have them, and the console would then warn of it.
    await hub.api(`/games/${game.id}/devices`, undefined, 'POST');
    return game;
  }
}
