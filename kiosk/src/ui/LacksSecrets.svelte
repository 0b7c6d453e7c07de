<script lang="ts">
  const { game }: { game: { lacks_secrets: boolean } } = $props();
</script>

{#if game.lacks_secrets}
  <p class="panel fault" role="status">
    This copy came from an export, which leaves out the game’s secrets, so it cannot go on. To play on, restore a
    backup.
  </p>
{/if}
