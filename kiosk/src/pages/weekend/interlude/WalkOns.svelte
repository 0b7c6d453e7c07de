<script lang="ts">
  import type { BookedPlayer, BookingView, WeekendView } from '../../../api/generated';
  import Badge from '../../../ui/Badge.svelte';
  import Fitted from '../../../ui/Fitted.svelte';
  import Prize from '../Prize.svelte';
  import { ordinal } from '../words';
  import { Beat } from './beat.svelte';
  import Spotlight from './Spotlight.svelte';

  const { event, booking }: { event: WeekendView; booking: BookingView } = $props();
  const beat = new Beat(3);

  /** How they did in the latest game that they have finished. */
  function formOf({ person }: BookedPlayer): string {
    const results = event.bookings.flatMap(({ title, players }) =>
      players.flatMap((it) => (person !== null && it.person === person && it.place ? [{ ...it, title }] : [])),
    );
    const latest = results.at(-1);
    return latest?.place ? `${latest.won ? 'Winner of' : `${ordinal(latest.place)} in`} ${latest.title}` : '';
  }
</script>

<Spotlight title={booking.title} items={booking.players} current={beat.count % booking.players.length}>
  {#snippet large(player: BookedPlayer, seat: number)}
    <p class="shield"><Badge player={{ seat, name: player.name }} bare /></p>
    <p class="display name"><Fitted text={player.name} /></p>
    <p class="quiet line"><bdi>{player.pronouns}</bdi></p>
    <p class="line one-line"><b>{formOf(player)}</b></p>
    <p class="line">
      {#if Object.keys(player.prize).length > 0}Brings a prize of <Prize prize={player.prize} />{/if}
    </p>
  {/snippet}
  {#snippet small({ name }: BookedPlayer, seat: number)}<Badge player={{ seat, name }} />{/snippet}
</Spotlight>

<style>
  .shield {
    font-size: 7em;
    line-height: 1;
  }
  .name {
    height: 1.5em;
    font-size: 3.6em;
  }
  .line {
    height: 1.3em;
    font-size: 1.5em;
  }
</style>
