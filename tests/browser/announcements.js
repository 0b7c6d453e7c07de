/**
 * Stands in for a screen reader: it keeps, in `announced`, whatever comes into a live region. It takes the announcer's
 * words off the page at once, so that no search for a text finds them too. This runs in the page.
 */
export function takeAnnouncements() {
  if (window.announced) return;
  window.announced = [];
  new MutationObserver((changes) => {
    for (const { target, addedNodes, type } of changes) {
      const region = (target.closest ? target : target.parentElement)?.closest(
        '[aria-live], [role="alert"], [role="status"]',
      );
      for (const node of type === 'characterData' ? [target] : addedNodes) {
        const text = region && node.nodeType !== Node.COMMENT_NODE && node.textContent.trim();
        if (!text || !region.checkVisibility()) continue;
        window.announced.push({ text, isUrgent: region.matches('[aria-live="assertive"], [role="alert"]') });
        if (region.matches('.announcements')) node.remove();
      }
    }
  }).observe(document, { subtree: true, childList: true, characterData: true });
}
