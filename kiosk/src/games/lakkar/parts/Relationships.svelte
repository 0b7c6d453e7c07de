<script lang="ts">
  import Profile from './Profile.svelte';
  import RelationshipMap from './RelationshipMap.svelte';

  let focus = $state<string>();
</script>

<div><RelationshipMap {focus} onpick={(id: string) => (focus = focus === id ? undefined : id)} /></div>
{#if focus}
  <Profile id={focus} />
{:else}
  <p class="quiet centred">An arrow is a want, and a dotted line a shared past. Tap somebody to read theirs.</p>
{/if}

<style>
  div {
    flex: none;
    height: min(94vw, 27rem);
    font-size: min(0.85rem, 3.7vw);
  }
</style>
