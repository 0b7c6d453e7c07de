/** Players' names in little room. */

const MEASURED_AT = 100;
const FONT = `800 ${MEASURED_AT}px 'Alegreya Sans', system-ui, sans-serif`;
const pen = document.createElement('canvas').getContext('2d');
let fontsLoaded = $state(0);
document.fonts.addEventListener('loadingdone', () => fontsLoaded++);

/** In ems. */
export function widthOf(text: string): number {
  if (!pen || fontsLoaded < 0) return text.length / 2;
  pen.font = FONT;
  return pen.measureText(text).width / MEASURED_AT;
}

/** The last word of a name that no rival's has, or else the whole name. */
export function shortName(name: string, names: string[]): string {
  const taken = names.flatMap((other) => (other === name ? [] : other.split(' ')));
  const own = name.split(' ').filter((word) => word.length > 2 && !taken.includes(word));
  return own.findLast((word) => !/^\p{Ll}/u.test(word)) ?? own.at(-1) ?? name;
}

/** With its end cut off, if it is wider than `room` ems. */
export function clipped(text: string, room: number): string {
  if (widthOf(text) <= room) return text;
  const letters = text.match(/\P{M}\p{M}*/gu) ?? [];
  while (letters.length > 1 && widthOf(`${letters.join('')}…`) > room) letters.pop();
  return `${letters.join('')}…`;
}
