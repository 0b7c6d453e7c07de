<script lang="ts">
  import type { InventedName } from '../../../api/generated';
  import { useGame } from '../game';
  import { useOrders } from '../sender';
  import SavedFields from '../../../ui/SavedFields.svelte';
  import NameIdeas from './NameIdeas.svelte';

  const live = useGame();
  const orders = useOrders();
</script>

<section class="panel stack">
  <h2>The mission</h2>
  <p class="quiet">Settle these together. Anybody may write the answer down.</p>
  <SavedFields
    name="ship"
    boxes={{ ship: { label: 'Your ship', limit: 120 } }}
    saved={live.state}
    onsave={({ ship }, saw, draft) => orders.send({ type: 'name-ship', name: ship }, { saw, draft })}
  />
  <NameIdeas
    kinds={['ships']}
    onpick={({ short }: InventedName) =>
      orders.send({ type: 'name-ship', name: short }, { saw: { ship: live.state.ship } })}
  />
  {#each live.state.background as { prompt, name, question, answer } (prompt)}
    <SavedFields
      name="answer {prompt}"
      boxes={{ answer: { label: `${name}.`, hint: question, limit: 2000 } }}
      saved={{ answer }}
      onsave={(texts, was, draft) =>
        orders.send(
          { type: 'answer', prompt, text: texts.answer },
          { saw: { background: [{ prompt, ...was }] }, draft },
        )}
    />
  {/each}
</section>
