<script lang="ts">
  import '../style.css';

  /** Night falls on the whole page. The organiser's page borrows this game's parts and keeps its own colours. */
  $effect(() => {
    document.documentElement.classList.add('starlit');
    return () => document.documentElement.classList.remove('starlit');
  });
</script>
