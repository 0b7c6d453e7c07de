<script lang="ts">
  import type { InventedName } from '../../../api/generated';
  import SavedFields from '../../../ui/SavedFields.svelte';
  import { useGame } from '../game';
  import { useSender } from '../sender';
  import NameIdeas from './NameIdeas.svelte';

  const live = useGame();
  const sender = useSender();
</script>

<section class="panel stack">
  <h2>The mission</h2>
  <p class="quiet">Settle these together. Anybody may write the answer down.</p>
  <SavedFields
    name="ship"
    boxes={{ ship: { label: 'Your ship', limit: 120 } }}
    saved={live.state}
    onsave={({ ship }, saw, draft) => sender.send({ type: 'name-ship', name: ship }, { saw, draft })}
  />
  <NameIdeas
    kinds={['ships']}
    onpick={({ short }: InventedName) =>
      sender.send({ type: 'name-ship', name: short }, { saw: { ship: live.state.ship } })}
  />
  {#each live.state.background as { prompt, name, question, answer } (prompt)}
    <SavedFields
      name="answer {prompt}"
      boxes={{ answer: { label: `${name}.`, hint: question, limit: 2000 } }}
      saved={{ answer }}
      onsave={(texts, was, draft) =>
        sender.send(
          { type: 'answer', prompt, text: texts.answer },
          { saw: { background: [{ prompt, ...was }] }, draft },
        )}
    />
  {/each}
</section>
