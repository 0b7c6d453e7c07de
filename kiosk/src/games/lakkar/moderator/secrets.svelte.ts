import type { ModeratorSecrets } from '../../../api/generated';
import { showFailure } from '../../../api/notice.svelte';
import { pause } from '../../../api/pause';
import { HubError } from '../../../api/request';
import { useGame } from '../game';
import { useSender } from '../sender';

const RETRY_AFTER = 1000;

/** No view holds the moderator's secrets, so they are asked for again after each entry. */
export function useSecrets(): { readonly current: ModeratorSecrets | undefined } {
  const live = useGame();
  const sender = useSender();
  const secrets = $state<{ current: ModeratorSecrets | undefined }>({ current: undefined });
  const seq = $derived(live.connected ? live.view.seq : undefined);
  const isCurrent = (askedAt: number): boolean => live.connected && askedAt === live.view.seq;

  async function ask(askedAt: number): Promise<void> {
    try {
      const answer = await sender.preview<ModeratorSecrets>({ type: 'consult' });
      if (isCurrent(askedAt)) secrets.current = answer;
    } catch (error) {
      if (!(error instanceof HubError && error.status === 0)) showFailure(error);
      else if (await pause(RETRY_AFTER).then(() => isCurrent(askedAt))) await ask(askedAt);
    }
  }

  $effect(() => {
    if (seq !== undefined) void ask(seq);
  });
  return secrets;
}
