<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { BookingView } from '../../api/generated';
  import { games } from '../games';
  import { isOpen, stageNames, whenAndWhere } from './words';

  const { booking, children }: { booking: BookingView; children: Snippet } = $props();
  const what = $derived(booking.ruleset ? (games[booking.ruleset]?.title ?? booking.ruleset) : 'Without the hub');
</script>

<li class={['panel stack', { open: isOpen(booking) }]} aria-label={booking.title}>
  <div>
    <b class={['stage', { red: isOpen(booking) }]}>{booking.is_next ? 'Next' : stageNames[booking.stage]}</b>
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
  .stage {
    float: right;
    margin-left: 0.6rem;
    padding: 0.1rem 0.6rem;
    border-radius: 1rem;
    font-size: 0.8rem;
  }
  .stage:not(.red) {
    background: var(--raised);
  }
</style>
