import type { Attachment } from 'svelte/attachments';

/** Gives what is in an element its size, as `--room-width` and `--room-height`. OBS's browser has no container units. */
export const measure: Attachment<HTMLElement> = (element) => {
  const note = (): void => {
    const { clientWidth, clientHeight } = element;
    element.style.setProperty('--room-width', `${clientWidth}px`);
    element.style.setProperty('--room-height', `${clientHeight}px`);
  };
  note();
  const observer = new ResizeObserver(note);
  observer.observe(element);
  return () => {
    observer.disconnect();
  };
};
