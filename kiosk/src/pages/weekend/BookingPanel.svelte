<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BookingView } from '../../api/generated';
  import Stage from '../../ui/Stage.svelte';
  import { games } from '../games';
  import { isOpen, stageNames, whenAndWhere } from './words';

  const { booking, children }: { booking: BookingView; children: Snippet } = $props();
  const what = $derived(booking.ruleset ? (games[booking.ruleset]?.title ?? booking.ruleset) : 'Without the hub');
</script>

<li class={['panel stack', { open: isOpen(booking) }]} aria-label={booking.title}>
  <div>
    <Stage text={booking.is_next ? 'Next' : stageNames[booking.stage]} isOn={isOpen(booking)} />
    <h3 class="display"><bdi>{booking.title}</bdi></h3>
    <p><b>{whenAndWhere(booking)}</b> <span class="quiet">· {what}{booking.private ? ' · private' : ''}</span></p>
  </div>
  {@render children()}
</li>

<style>
  .open {
    border-color: var(--gold);
  }
  h3 {
    font-size: 1.25rem;
  }
</style>
