/** The keys of a map, which is one stop for Tab. Its places are sibling buttons, whose names begin with their labels. */

const ARROWS: Record<string, [number, number]> = {
  ArrowUp: [0, -1],
  ArrowRight: [1, 0],
  ArrowDown: [0, 1],
  ArrowLeft: [-1, 0],
};
/** Keys that come closer together than this spell one label. */
const TYPING = 1200;

let typed = { text: '', at: 0 };

/** What a screen reader says of a place after its name. Svelte does not know this attribute. */
export const describedAs =
  (text: string) =>
  (place: Element): void =>
    place.setAttribute('aria-description', text);

function centreOf(place: Element): [number, number] {
  const { x, y, width, height } = place.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}

function towards(here: Element, places: SVGElement[], [right, down]: [number, number]): SVGElement | undefined {
  const [fromX, fromY] = centreOf(here);
  const ahead = places.flatMap((place) => {
    const [x, y] = centreOf(place);
    const along = (x - fromX) * right + (y - fromY) * down;
    const aside = Math.abs((x - fromX) * down + (y - fromY) * right);
    return along > aside / 2 ? { place, distance: along + 2 * aside } : [];
  });
  return ahead.sort((a, b) => a.distance - b.distance)[0]?.place;
}

function spelled(places: SVGElement[], key: string): SVGElement | undefined {
  const labelOf = (place: Element): string => place.getAttribute('aria-label')?.toLowerCase() ?? '';
  const find = (text: string): SVGElement | undefined =>
    places.find((place) => labelOf(place).startsWith(`${text}:`)) ??
    places.find((place) => labelOf(place).startsWith(text));
  const longer = (Date.now() - typed.at < TYPING ? typed.text : '') + key;
  typed = { text: find(longer) ? longer : key, at: Date.now() };
  return find(typed.text);
}

/** Arrows cross the map, the Page keys go round the places marked `data-offered`, and a typed label goes straight there. */
export function onMapKey(event: KeyboardEvent & { currentTarget: SVGElement }, pick: () => void): void {
  const { key, currentTarget: here } = event;
  if (event.altKey || event.ctrlKey || event.metaKey) return;
  const places = [...(here.parentElement?.querySelectorAll<SVGElement>(':scope > [role="button"]') ?? [])];
  const arrow = ARROWS[key];
  if (key === 'Enter' || key === ' ') {
    if (!event.repeat) pick();
  } else if (arrow) {
    towards(here, places, arrow)?.focus();
  } else if (key === 'PageDown' || key === 'PageUp') {
    const index = places.indexOf(here);
    const others = [...places.slice(index + 1), ...places.slice(0, index)];
    const offered = places.some((place) => place.hasAttribute('data-offered'))
      ? others.filter((place) => place.hasAttribute('data-offered'))
      : others;
    offered.at(key === 'PageDown' ? 0 : -1)?.focus();
  } else if (key.length === 1) {
    spelled(places, key.toLowerCase())?.focus();
  } else return;
  event.preventDefault();
}
