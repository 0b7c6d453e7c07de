<script lang="ts">
  import { Debounced, orFault } from '../../../api/debounced.svelte';
  import type { CarriedRule, GameView, HouseRuleView, MorningtonView, Programme } from '../../../api/generated';
  import { organiserPass } from '../../../api/passes';
  import { Polled } from '../../../api/polled.svelte';
  import { api } from '../../../api/request';
  import { counted } from '../../../api/words';
  import { labelOf, lawsInForce, playerOf, ruleGist, ruleTitle, withStop, type Law } from '../game';

  interface Props {
    carried: CarriedRule[];
    /** What the hub makes of them on the new floor. */
    fitted: HouseRuleView[] | undefined;
  }

  let { carried = $bindable(), fitted }: Props = $props();
  const token = organiserPass()?.token;
  const programme = new Polled<Programme>('/games', token, 30_000);
  const earlier = $derived(programme.value?.games.filter(({ ruleset }) => ruleset === 'mornington') ?? []);
  let source = $state('');
  const viewOf = (id: string): Promise<GameView> => api(`/games/${id}`, { token });
  const chosenGame = new Debounced(() => (source ? orFault(viewOf, source) : undefined));
  const { answer: view, fault } = $derived(chosenGame.value ?? {});
  const offers = $derived(view ? offersOf(view.state as MorningtonView, view.title) : []);

  /** A plant's unit stays with its plant, and a rule that nobody wrote down has nothing to carry. */
  function offersOf(game: MorningtonView, title: string): { law: Law; rule: CarriedRule }[] {
    const travels = (law: Law): boolean => !('design' in law) && Boolean(law.name ?? law.text ?? law.effect);
    return lawsInForce(game)
      .filter(travels)
      .map((law) => {
        const { name, text, effect } = law;
        const named = [effect?.when ?? []].flat().flatMap((it) => (it.is === 'in' ? it.territory : []));
        const places = effect?.kind === 'passage' ? [effect.from, effect.to] : named;
        const labels = Object.fromEntries(places.map((id) => [id, labelOf(game, id)]));
        const [author, origin] = 'player' in law ? [playerOf(game, law.player).name, title] : [law.author, law.origin];
        return { law, rule: { name, text, effect, author, origin, labels } };
      });
  }

  const isCarried = (rule: CarriedRule): boolean => carried.some((it) => JSON.stringify(it) === JSON.stringify(rule));
  const left = $derived(offers.filter(({ rule }) => !isCarried(rule)));
</script>

{#if earlier.length > 0 || carried.length > 0}
  <section class="panel stack" aria-label="House rules">
    <h2>House rules</h2>
    {#if carried.length > 0}
      <ul aria-label="Carried over">
        {#each carried as rule, index (index)}
          {const here = $derived(fitted?.length === carried.length ? fitted[index] : undefined)}
          {const title = $derived(rule.name ?? `Rule ${index + 1}`)}
          <li>
            <span class="display">{index + 1}</span>
            <p class="grow">
              <b>{title}</b>
              {rule.text && withStop(rule.text)}
              <span class={here?.lapse ? 'fault' : 'quiet'}>{here?.effect_text}</span>
            </p>
            <button type="button" aria-label="Drop {title}" onclick={() => (carried = carried.toSpliced(index, 1))}>
              Drop
            </button>
          </li>
        {/each}
      </ul>
    {/if}
    <label>
      Carry rules over from
      <select bind:value={source}>
        <option value="">Choose an earlier game</option>
        {#each earlier as { id, title } (id)}<option value={id}>{title} ({id})</option>{/each}
      </select>
    </label>
    {#if fault}<p class="fault">{fault}</p>{/if}
    {#if view}
      <ul aria-label="On offer">
        {#each left as { law, rule } (law.number)}
          <li>
            <p class="grow"><b>{ruleTitle(law)}</b> {withStop(ruleGist(law))} <i class="quiet">{rule.author}</i></p>
            <button type="button" aria-label="Carry {ruleTitle(law)}" onclick={() => (carried = [...carried, rule])}>
              Carry
            </button>
          </li>
        {/each}
      </ul>
      {#if left.length > 1}
        <button type="button" onclick={() => (carried = [...carried, ...left.map(({ rule }) => rule)])}>
          Carry all {left.length}
        </button>
      {/if}
      <p class="quiet">
        {view.title} has {counted(offers.length, 'written rule')} in force. A Lego unit stays with its plant.
      </p>
    {/if}
  </section>
{/if}

<style>
  li {
    display: flex;
    align-items: center;
    gap: 0.7rem;
    padding: 0.35rem 0;
    border-bottom: 1px solid var(--edge);
  }
  li b {
    display: block;
  }
  li > :not(p) {
    flex: none;
  }
</style>
