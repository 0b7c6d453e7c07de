<script lang="ts">
  import { useLive } from '../../api/live.svelte';
  import Icon from '../Icon.svelte';

  /** For a spectator's phone, which asks for the show only once captions are on. */
  const live = useLive();
  const { captioned } = $derived(live.state);
  $effect(() => {
    if (captioned) live.followShow();
  });
</script>

{#if captioned && live.show?.listening}
  <section class="panel strip" aria-label="Captions">
    <Icon name="microphone" />
    <p class="grow"><span>{Object.values(live.show.captions).join(' ') || '…'}</span></p>
  </section>
{/if}

<style>
  section {
    position: sticky;
    z-index: 2;
    top: 0.3rem;
    gap: 0.5rem;
    padding-block: 0.4rem;
    border-color: var(--gold-deep);
  }
  /* Its height is fixed, so the page holds still, and the newest words are those in sight. */
  p {
    display: flex;
    flex-direction: column-reverse;
    height: 3.9em;
    overflow-y: auto;
  }
  span {
    margin-block: auto;
  }
</style>
