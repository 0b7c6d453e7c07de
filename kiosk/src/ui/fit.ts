import type { Attachment } from 'svelte/attachments';

const SMALLEST = 0.45;
/** Keeping this on one line would make it too small to read. */
const OVERLONG_WORD = /\p{L}{25}/u;

/**
 * Shrinks an element's text until it fits the element, but not below any `--least-fitted`. Only an overlong word, or one
 * that is still too wide, is broken. `text` is named so that new words are fitted afresh, and `onfitted` hears
 * whether all of it is in sight.
 */
export function fit(text: string, onfitted?: (isWhole: boolean) => void): Attachment<HTMLElement> {
  return (element) => {
    const fits = (): boolean =>
      element.scrollHeight <= element.clientHeight + 1 && element.scrollWidth <= element.clientWidth + 1;
    const shrink = (): void => {
      onfitted?.(true);
      element.style.overflowWrap = OVERLONG_WORD.test(text) ? 'anywhere' : 'normal';
      for (let scale = 1; text && scale >= SMALLEST; scale -= 0.04) {
        element.style.fontSize = `max(${scale}em, var(--least-fitted, 0px))`;
        if (fits()) return;
      }
      element.style.overflowWrap = 'anywhere';
      onfitted?.(fits());
    };
    return whenResized(element, shrink);
  };
}

/** Measures before the element is first drawn, and whenever it or its font changes. Gives the function that stops it. */
export function whenResized(element: HTMLElement, measure: () => void): () => void {
  const observer = new ResizeObserver(measure);
  observer.observe(element);
  document.fonts.addEventListener('loadingdone', measure);
  return () => {
    observer.disconnect();
    document.fonts.removeEventListener('loadingdone', measure);
  };
}

/** For a measurement that other code reads before the element is first drawn. */
export function nowAndWhenResized(element: HTMLElement, measure: () => void): () => void {
  measure();
  return whenResized(element, measure);
}
