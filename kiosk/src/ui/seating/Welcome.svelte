<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Card } from '../../api/generated';
  import { useLive } from '../../api/live.svelte';
  import type { Player } from '../../api/players';
  import { Polled } from '../../api/polled.svelte';
  import Badge from '../Badge.svelte';
  import CodeCard from '../CodeCard.svelte';
  import Sheet from '../Sheet.svelte';

  /** A newcomer's code. */
  interface Props {
    id: string;
    player: Player;
    onclose: () => void;
    children: Snippet;
  }

  const { id, player, onclose, children }: Props = $props();
  const live = useLive();
  const token = live.pass?.token;
  const address = (file: string): string => `/games/${live.id}/${file}?seat=${encodeURIComponent(id)}`;
  const card = new Polled<Card>(() => address('code'), token, 1500);
</script>

<!-- A camera is about to point at this screen, so any other codes are covered. -->
<Sheet --sheet-shade="var(--night)" title="Welcome" {onclose}>
  <p class="who"><Badge {player} /></p>
  {#if card.error}
    <p class="fault">{card.error.message}</p>
  {:else if card.value}
    <CodeCard card={card.value} picture={address('code.png')} {token} />
  {/if}
  {@render children()}
  <button class="gold" onclick={onclose}>Done</button>
</Sheet>

<style>
  .who {
    font-size: 1.3rem;
    text-align: center;
  }
</style>
