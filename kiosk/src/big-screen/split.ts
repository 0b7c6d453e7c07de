/** Text is split where it would have to be smaller than this share of its full size. Its pages are then larger. */
const SMALLEST = 0.7;
const PAGE_SCALE = 0.88;
/** A word, or a piece of something too long to be one. */
const PIECE = /\s*\S{1,24}/gu;

export interface Page {
  text: string;
  /** Its place in the whole text. */
  start: number;
}

const sized = (scale: number): string => `max(${scale}em, var(--least-fitted, 0px))`;

/** Splits a text between words, into pages that each fit the `box` at a size that a hall can read. */
export function split(text: string, box: HTMLElement): Page[] {
  const probe = box.appendChild(document.createElement('div'));
  probe.style.cssText = `position: absolute; width: ${box.clientWidth}px; font-size: ${sized(SMALLEST)}; line-height: 1.12`;
  const fits = (words: string): boolean => {
    probe.textContent = words;
    return probe.offsetHeight <= box.clientHeight;
  };
  const isWhole = box.clientHeight === 0 || fits(text);
  probe.style.fontSize = sized(PAGE_SCALE);
  const [pieces, pages] = [isWhole ? [] : [...text.matchAll(PIECE)], [] as Page[]];
  const between = (from: number, to: number): string => text.slice(pieces[from]?.index, pieces[to]?.index).trim();
  for (let from = 0; from < pieces.length;) {
    let [fitting, tooMany] = [from + 1, pieces.length + 1];
    while (tooMany - fitting > 1) {
      const middle = Math.floor((fitting + tooMany) / 2);
      if (fits(numbered(between(from, middle), 88, 88))) fitting = middle;
      else tooMany = middle;
    }
    pages.push({ text: between(from, fitting), start: pieces[from]?.index ?? 0 });
    from = fitting;
  }
  probe.remove();
  if (pages.length < 2) return [{ text, start: 0 }];
  return pages.map(({ text, start }, index) => ({ text: numbered(text, index + 1, pages.length), start }));
}

const numbered = (text: string, number: number, count: number): string => `${text} (${number}/${count})`;
