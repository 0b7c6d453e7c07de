/** Files from the hub. A link or an image cannot send a token with its own request, so these fetch first. */
import type { Attachment } from 'svelte/attachments';
import { request, type Call } from './request';

/** Hands a file to the browser's downloads. */
export function saveFile(file: Blob, name: string): void {
  Object.assign(document.createElement('a'), { href: URL.createObjectURL(file), download: name }).click();
}

export const fetchFile = async (path: string, call: Call): Promise<Blob> => (await request(path, call)).blob();

/** Shows a spectator's photo in an image. */
export const showsPhoto =
  (path: string, token: string | undefined): Attachment<HTMLImageElement> =>
  (image) => {
    fetchFile(path, { token, timeout: 20_000 }).then(
      (file) => (image.src = URL.createObjectURL(file)),
      () => (image.alt = 'The photo could not be fetched'),
    );
    return () => URL.revokeObjectURL(image.src);
  };
