<script lang="ts">
  import { untrack } from 'svelte';
  import type { Card, PersonView } from '../../../api/generated';
  import { attempt } from '../../../api/notice.svelte';
  import { Polled } from '../../../api/polled.svelte';
  import { request } from '../../../api/request';
  import CodeCard from '../../../ui/CodeCard.svelte';
  import Sheet from '../../../ui/Sheet.svelte';
  import { savePaper } from '../../paper';
  import { changed, type EventEditor } from './organising.svelte';

  const { editor, person, onclose }: { editor: EventEditor; person: PersonView; onclose: () => void } = $props();
  const { token } = untrack(() => editor);
  const was = untrack(() => ({ name: person.name, pronouns: person.pronouns }));
  const form = $state({ ...was });
  const cards = new Polled<Card[]>('/weekend/passes', token, 1500);
  const card = $derived(cards.value?.find(({ grant }) => grant.seat === String(person.id)));
  let isRemoving = $state(false);

  async function save(): Promise<void> {
    if (await editor.change({ type: 'edit-person', person: person.id, ...changed(form, was) })) onclose();
  }

  const reissue = ({ number }: Card): Promise<void> =>
    attempt(() => request(`/passes/${number}/reissue`, { token, method: 'POST' }).then(() => cards.refresh()));
  const print = (): Promise<void> =>
    savePaper('/weekend', token, `event-card-${person.id}`, { seat: String(person.id) });
</script>

<!-- A camera is about to point at this screen. -->
<Sheet --sheet-shade="var(--night)" title={person.name} {onclose}>
  {#if isRemoving}
    <p>
      Their code ends, and they leave the games that have not been called. Games that they have played keep their name.
    </p>
    <p class="columns">
      <button onclick={() => (isRemoving = false)}>Cancel</button>
      <button class="red" onclick={() => editor.change({ type: 'remove-person', person: person.id })}>
        Take them off the list
      </button>
    </p>
  {:else}
    <form class="columns" onsubmit={save}>
      <label>Name <input bind:value={form.name} maxlength="120" required /></label>
      <label>Pronouns <input bind:value={form.pronouns} maxlength="30" autocapitalize="none" /></label>
      <button class="gold" disabled={Object.keys(changed(form, was)).length === 0}>Save</button>
    </form>
    <div class="stack card">
      {#if card}<CodeCard {card} picture="/passes/{card.number}/qr.png" {token} />{/if}
    </div>
    <p class="columns">
      <button onclick={print}>Print their card</button>
      <button disabled={!card} onclick={() => card && reissue(card)}>Reissue the code</button>
      <button onclick={() => (isRemoving = true)}>Remove</button>
      <a class="button" href="#forget-{encodeURIComponent(person.name)}">Forget them</a>
    </p>
  {/if}
</Sheet>

<style>
  /* The code comes from the hub, and must not move the buttons under a finger. */
  .card {
    flex: none;
    min-height: calc(min(17rem, 70vw, 40dvh) + 8rem);
  }
</style>
