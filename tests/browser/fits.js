import { expect } from '@playwright/test';

/** The least width, in pixels, that a thumb can hit. */
const THUMB = 44;

/** Fails on text that is cut off, a word that is broken inside, or a button narrower than a thumb. */
export async function expectFits(page, name, within = 'body') {
  await page.evaluate(() => document.fonts.ready);
  await expect
    .configure({ soft: true })
    .poll(() => misfits(page, within), { message: name })
    .toEqual([]);
}

/** What does not fit inside the elements that `within` selects, in words. */
export const misfits = (page, within = 'body') => page.locator(within).evaluateAll(findMisfits, THUMB);

/** This runs in the page. Text that scrolls, or that ends in an ellipsis, is not cut. */
function findMisfits(roots, thumb) {
  /** Of a line's height: a font's box is taller than its letters. */
  const SLACK = 0.25;
  /** A run of more than 24 letters is no word, and scripts without spaces break anywhere. */
  const WORD = /(?<![\p{L}\p{M}])[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}]{2,24}(?![\p{L}\p{M}])/gu;
  const faults = new Set();
  const quoted = (text) => `“${text.trim().slice(0, 40)}”`;
  const isShown = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) && !element.closest('.unseen, svg');

  function linesOf(node, start = 0, end = node.length) {
    const range = new Range();
    range.setStart(node, start);
    range.setEnd(node, end);
    return [...range.getClientRects()].filter(({ width }) => width > 1);
  }

  function isCut(node) {
    const lines = linesOf(node);
    let [across, down] = [true, true];
    for (let element = node.parentElement; element; element = element.parentElement) {
      const style = getComputedStyle(element);
      const clips = (overflow) => /hidden|clip/.test(overflow) || /paint|strict|content/.test(style.contain);
      across &&= !/auto|scroll/.test(style.overflowX) && style.textOverflow !== 'ellipsis';
      down &&= !/auto|scroll/.test(style.overflowY) && style.webkitLineClamp === 'none';
      const box = element.getBoundingClientRect();
      const sticksOut = ({ left, right, top, bottom, height }) =>
        (across && clips(style.overflowX) && Math.max(box.left - left, right - box.right) > SLACK * height) ||
        (down && clips(style.overflowY) && Math.max(box.top - top, bottom - box.bottom) > SLACK * height);
      if (lines.some(sticksOut)) return true;
      if (style.position === 'fixed') break;
    }
    return false;
  }

  for (const root of roots) {
    const texts = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const node = texts.currentNode;
      if (!node.data.trim() || !isShown(node.parentElement)) continue;
      if (isCut(node)) faults.add(`cut off: ${quoted(node.data)}`);
      for (const { 0: word, index } of node.data.matchAll(WORD)) {
        const [first, ...rest] = linesOf(node, index, index + word.length);
        if (rest.some(({ top }) => top - first.top > first.height / 2)) faults.add(`broken: ${quoted(word)}`);
      }
    }
    for (const button of root.querySelectorAll('button, .button')) {
      const name = button.getAttribute('aria-label') ?? button.textContent;
      if (isShown(button) && button.offsetWidth < thumb) faults.add(`${button.offsetWidth} px wide: ${quoted(name)}`);
    }
  }
  return [...faults];
}
