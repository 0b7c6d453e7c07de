<script lang="ts">
  import Icon from '../../ui/Icon.svelte';

  /** For a card that was asked for before it has anything on it. */
  const { text }: { text: string } = $props();
</script>

<p><span><Icon name="hat" /></span>{text}</p>

<style>
  p {
    display: grid;
    place-content: center;
    padding: 0 2em;
    font-size: 1.8em;
    font-style: italic;
    text-align: center;
    text-wrap: balance;
  }
  span {
    font-size: 3em;
  }
</style>
