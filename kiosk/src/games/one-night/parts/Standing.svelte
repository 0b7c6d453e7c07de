<script lang="ts">
  import { sides } from '../game';
  import Realm from './Realm.svelte';
</script>

<div>
  {#each sides as side (side)}<Realm {side} />{/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4em;
  }
</style>
