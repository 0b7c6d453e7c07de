import type { Line } from '../../api/generated';

/** In characters. The feed has the whole of a longer line. */
const LONGEST_LINE = 300;

/**
 * As many of these lines as fit in `room` characters, in their order, and a count of the rest. The newest are kept,
 * and highlights come first and have twice the room.
 */
export function digest(lines: Line[], isHighlight: (line: Line) => boolean, room: number): string {
  const kept = new Map<Line, string>();
  let length = 0;
  for (const line of [...lines].reverse().sort((a, b) => +isHighlight(b) - +isHighlight(a))) {
    const text = line.text.length > LONGEST_LINE ? `${line.text.slice(0, LONGEST_LINE)}…` : line.text;
    length += text.length;
    if (kept.size === 0 || length <= room * (isHighlight(line) ? 2 : 1)) kept.set(line, text);
  }
  const rest = lines.length - kept.size;
  const texts = lines.flatMap((line) => kept.get(line) ?? []).map((text) => text.replace(/[\p{L}\d]$/u, '$&.'));
  return texts.join(' ') + (rest ? ` And ${rest} more.` : '');
}
