import type { Attachment } from 'svelte/attachments';
import { nowAndWhenResized } from '../ui/fit';

/** Gives what is in an element its size, as `--room-width` and `--room-height`. OBS's browser has no container units. */
export const measure: Attachment<HTMLElement> = (element) =>
  nowAndWhenResized(element, () => {
    const { clientWidth, clientHeight } = element;
    element.style.setProperty('--room-width', `${clientWidth}px`);
    element.style.setProperty('--room-height', `${clientHeight}px`);
  });
