/** A screen reader overlooks words that come together with their live region. */
const REGION_SETTLES = 100;
/** Then they are taken away, so that nobody comes upon them while reading the page. */
const KEPT_FOR = 8000;

const regions: Record<string, HTMLElement> = {};

/** Has a screen reader say something. Never give it a secret: the phone may be speaking aloud. */
export function announce(text: string, manner: 'polite' | 'assertive' = 'polite'): void {
  const region = (regions[manner] ??= document.body.appendChild(document.createElement('div')));
  region.className = 'unseen announcements';
  region.setAttribute('aria-live', manner);
  const words = document.createElement('p');
  words.textContent = text;
  setTimeout(() => region.append(words), REGION_SETTLES);
  setTimeout(() => words.remove(), KEPT_FOR);
}
