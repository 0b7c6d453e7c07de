import { fetchFile, saveFile } from '../api/files';
import type { PaperSize } from '../api/generated';
import { attempt } from '../api/notice.svelte';
import { recall } from '../api/storage';

/** The one last chosen on this device, or else the one that its country uses. */
export const paperSize = (): PaperSize =>
  recall<PaperSize>('paper size', /-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4');

/** Downloads what is `wanted` of a game's paper, or of the event's. */
export function savePaper(path: string, token: string, name: string, wanted: Record<string, string>): Promise<void> {
  const query = new URLSearchParams({ ...wanted, size: paperSize() }).toString();
  const save = (file: Blob): void => saveFile(file, `${name}-${paperSize()}.pdf`);
  return attempt(() => fetchFile(`${path}/paper.pdf?${query}`, { token, timeout: 60_000 }).then(save));
}
