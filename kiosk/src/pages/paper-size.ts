import type { PaperSize } from '../api/generated';
import { recall } from '../api/storage';

/** The one last chosen on this device, or else the one that its country uses. */
export const paperSize = (): PaperSize =>
  recall<PaperSize>('paper size', /-(US|CA|MX|PH)\b/.test(navigator.language) ? 'letter' : 'a4');
