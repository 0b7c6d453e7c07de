import type { Envelope, MorningtonCommand, MorningtonView } from '../../../api/generated';
import { UNSENT, type Fate } from '../../../api/outbox.svelte';
import type { Sender } from '../../../api/sender';
import { territoryOf } from '../game';

type OwnSender = Sender<MorningtonCommand, MorningtonView>;

/** The territories that this device's taps of those fates take or empty, and who would then hold each. */
export function unsent({ outbox }: OwnSender, fates: Fate[]): { at: string; holder?: string | undefined }[] {
  return outbox.taps.flatMap((tap) => {
    const command = tap.command as MorningtonCommand & Envelope;
    if (!fates.includes(tap.fate)) return [];
    const taking = (first: string, onward: string[] = []): { at: string; holder: string | undefined }[] =>
      [first, ...onward].map((at) => ({ at, holder: command.player }));
    if (command.type === 'move') return taking(command.to, command.onward);
    if (command.type === 'claim')
      return command.leave ? { at: command.territory } : taking(command.territory, command.onward);
    if (command.type !== 'battle' || !command.result || !command.overrule) return [];
    return { won: [command.to], lost: [command.from], drawn: [command.from, command.to] }[command.result].map((at) => ({
      at,
    }));
  });
}

/** It counts the taps that are on their way or wait for the hub to come back, so that the next can build on them. */
export function holderOf(sender: OwnSender, at: string): string | undefined {
  const tap = unsent(sender, sender.live.connected ? ['sending'] : UNSENT).findLast((it) => it.at === at);
  return (tap ?? territoryOf(sender.live.state, at)).holder ?? undefined;
}
