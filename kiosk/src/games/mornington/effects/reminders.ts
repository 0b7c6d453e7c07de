import type { Line, MorningtonView } from '../../../api/generated';
import type { Live } from '../../../api/live.svelte';

const SHOWN_FOR = 20_000;
const SHOWN = 3;

/** What the hub has just left to the table, newest first. It is read from the feed, so an undo takes it away. */
export const reminders = (live: Live<MorningtonView>): Line[] =>
  live.view.feed
    .filter(({ kind, at }) => kind === 'reminder' && live.now - at < SHOWN_FOR)
    .slice(-SHOWN)
    .reverse();
