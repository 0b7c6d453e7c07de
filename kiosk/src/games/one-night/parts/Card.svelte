<script lang="ts">
  import { cardName, gistOf, rankOf, suitOf } from '../cards';

  interface Props {
    /** None for one that is face down. */
    card?: string | undefined;
    /** Rank and suit alone. */
    isSmall?: boolean;
  }

  const { card, isSmall = false }: Props = $props();
</script>

{#if card}
  {const { shape, isRed } = $derived(suitOf(card))}
  <span class={['card', { small: isSmall, warm: isRed }]} role="img" aria-label={cardName(card)}>
    <b class="strip">{rankOf(card)}<svg viewBox="0 0 24 24"><path d={shape} /></svg></b>
    {#if !isSmall}<small>{gistOf(card)}</small>{/if}
  </span>
{:else}
  <span class={['card back', { small: isSmall }]} role="img" aria-label="A card, face down">
    <svg viewBox="0 0 24 24"><path d="M12 2 22 20H2zl3 18" /></svg>
  </span>
{/if}

<style>
  .card {
    forced-color-adjust: none;
    display: inline-flex;
    flex: none;
    flex-direction: column;
    justify-content: space-between;
    width: 4em;
    height: 5.3em;
    padding: 0.25em;
    border-radius: 0.35em;
    color: #141a38;
    background: linear-gradient(160deg, #fff, #dfe4f7);
    box-shadow: 0 0 0 0.05em #0a0e22;
    line-height: 1;
    text-align: left;
    overflow-wrap: normal;
  }
  b {
    font-size: 1.65em;
    letter-spacing: -0.05em;
  }
  svg {
    flex: none;
    width: 0.8em;
    height: 0.8em;
    margin-left: 0.08em;
    fill: currentColor;
  }
  .warm b {
    color: #c4122f;
  }
  small {
    font-size: 0.74em;
    font-weight: 800;
  }
  .small {
    align-items: center;
    justify-content: center;
    width: 1.45em;
    height: 2em;
    padding: 0;
    border-radius: 0.2em;
  }
  .small b {
    flex-direction: column;
    font-size: 0.95em;
  }
  .back {
    align-items: center;
    justify-content: center;
    border: 0.07em solid #93a4e6;
    background: linear-gradient(160deg, #34449a, #161e4d);
  }
  .back svg {
    width: 70%;
    height: auto;
    margin: 0;
    fill: none;
    stroke: #eec464;
    stroke-width: 1.5;
    stroke-linejoin: round;
  }
</style>
