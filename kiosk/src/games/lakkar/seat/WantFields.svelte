<script lang="ts">
  import type { Draft } from '../../../api/draft.svelte';
  import { notices } from '../../../api/notice.svelte';
  import SavedFields from '../../../ui/SavedFields.svelte';
  import { nameOf, useGame, wantOf } from '../game';
  import { useSender } from '../sender';

  type Texts = Record<'want' | 'obstacle', string>;

  const { who, from }: { who: string; from: string } = $props();
  const live = useGame();
  const sender = useSender();

  async function save(texts: Texts, _: unknown, draft: Draft<Texts>): Promise<boolean> {
    if (!texts.want.trim() && texts.obstacle.trim()) {
      notices.show({ text: 'A reason needs a want. Write one, or rub out both.' });
      return false;
    }
    const saw = draft.was.want
      ? { wants: [{ player: who, from, ...draft.was }] }
      : { offers: { [who]: { wants_nothing_from: [from] } } };
    const words = `A want from ${nameOf(live.state, from)}`;
    return sender.sendAs(who, { type: 'want', from, ...texts }, { saw, draft, words });
  }
</script>

<SavedFields
  name="want {who} {from}"
  boxes={{ want: { label: 'I want', limit: 300 }, obstacle: { label: 'Why not', limit: 300 } }}
  saved={wantOf(live.state, who, from)}
  onsave={save}
/>
