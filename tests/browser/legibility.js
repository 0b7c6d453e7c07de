/** How much of a big screen's map is in sight, and how small its writing is. */

/** A map with less than this share uncovered is not in sight. */
const IN_SIGHT = 0.75;

export async function legibility(page) {
  const { uncovered, smallest } = await page.evaluate(measure);
  return { isMapInSight: uncovered >= IN_SIGHT, uncovered, smallest };
}

/** This runs in the page. */
function measure() {
  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const isPainted = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return backgroundColor !== 'rgba(0, 0, 0, 0)' || backgroundImage !== 'none';
  };
  const map = document.querySelector('[role=img][aria-label="The floor"]');
  const [box, seen] = [map?.getBoundingClientRect(), []];
  // Whatever lets the pointer through must still count as a cover.
  const style = Object.assign(document.createElement('style'), { textContent: '*{pointer-events:auto!important}' });
  document.head.append(style);
  for (let across = 0.1; map && across < 1; across += 0.2)
    for (let down = 0.025; down < 1; down += 0.05) {
      const stack = document.elementsFromPoint(box.x + across * box.width, box.y + down * box.height);
      seen.push(map.contains(stack.find((element) => map.contains(element) || isPainted(element))));
    }
  style.remove();

  let smallest = { size: Infinity };
  const texts = document.createTreeWalker(document.querySelector('main'), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data: text, parentElement: element } = texts.currentNode;
    if (!text.trim() || !isShown(element) || element.closest('.unseen')) continue;
    let scale = 1;
    // Writing in a picture is scaled with it. The picture's own entrance is left out, since it is over in half a second.
    if (element.ownerSVGElement) {
      const { a, b } = element.getCTM();
      scale = Math.hypot(a, b);
    }
    const size = Math.round(10 * parseFloat(getComputedStyle(element).fontSize) * scale) / 10;
    if (size < smallest.size) smallest = { size, text };
  }
  return { uncovered: seen.filter(Boolean).length / (seen.length || 1), smallest };
}
