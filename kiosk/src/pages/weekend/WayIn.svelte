<script lang="ts">
  import type { WeekendView } from '../../api/generated';
  import { eventPass } from '../../api/passes';

  const { event }: { event: WeekendView } = $props();
</script>

{#if eventPass()}
  <a class="button gold" href="/me">My games</a>
{:else if event.takes_sign_ups}
  <a class="button gold" href="/sign-up">Sign up to play</a>
{/if}
