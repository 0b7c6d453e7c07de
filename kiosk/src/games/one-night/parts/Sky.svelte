<script lang="ts">
  import '../style.css';

  /** Gives the whole page the night colours. The organiser's page borrows this game's parts and keeps its own. */
  $effect(() => {
    document.documentElement.classList.add('starlit');
    return () => document.documentElement.classList.remove('starlit');
  });
</script>
