<script lang="ts" module>
  import type { Player } from '../../api/players';

  export interface Quotation {
    heading: string;
    text: string;
    player: Player | undefined;
    /** Across its corner, such as "Vetoed". */
    stamp?: string | undefined;
  }
</script>

<script lang="ts">
  import Badge from '../../ui/Badge.svelte';
  import Fitted from '../../ui/Fitted.svelte';
  import { usePages } from '../elapsed.svelte';
  import SceneFrame from '../SceneFrame.svelte';
  import Blank from './Blank.svelte';

  const TURNED_EVERY = 7000;

  /** Players' words on parchment, four at a time. */
  const { title, quotations, blank }: { title: string; quotations: Quotation[]; blank: string } = $props();
  const page = usePages(() => quotations, 4, TURNED_EVERY);
</script>

<SceneFrame {title}>
  {#if quotations.length === 0}
    <Blank text={blank} />
  {:else}
    {#key page.number}
      <ul>
        {#each page.items as { heading, text, player, stamp }, index (index)}
          <li style:--index={index}>
            <h3 class="display"><Fitted text={heading} /></h3>
            <p class="text"><Fitted {text} /></p>
            <p class="signed strip">
              {#if stamp}<b class="red">{stamp}</b>{/if}
              {#if player}<Badge {player} />{/if}
            </p>
          </li>
        {/each}
      </ul>
    {/key}
  {/if}
</SceneFrame>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    gap: 0.7em;
  }
  li {
    display: grid;
    grid-template-rows: auto minmax(0, 1fr) auto;
    width: calc(50% - 0.4em);
    height: calc(50% - 0.4em);
    padding: 0.4em 0.8em;
    border-radius: 0.3em;
    color: var(--ink);
    background: #f7edd5;
    box-shadow: inset 0 0 1.8em #c79a4d66;
    animation: dealt 0.5s calc(var(--index) * 0.15s) backwards ease-out;
  }
  li:only-child {
    width: 75%;
    height: 80%;
    font-size: 1.5em;
  }
  h3 {
    height: 1.3em;
    font-size: 1.2em;
    color: #9c1a20;
  }
  .text {
    font-size: 1.5em;
    font-style: italic;
    white-space: pre-line;
  }
  .signed {
    justify-content: end;
    gap: 0.5em;
    font-size: max(0.9em, var(--least-text, 0px));
  }
  .red {
    flex: none;
    margin-right: auto;
    padding: 0 0.5em;
    border-radius: 0.2em;
    text-transform: uppercase;
  }
  @keyframes dealt {
    from {
      transform: scale(0, 1);
    }
  }
</style>
