<script lang="ts">
  import type { ProceduralToken } from '../../../api/generated';
  import Token from '../parts/Token.svelte';

  const { token, means, onclick }: { token: ProceduralToken; means: string; onclick: () => void } = $props();
</script>

<button {onclick} style:border-color="var(--{token})">
  <span><Token kind={token} /></span><b>{token}</b> <small>{means}</small>
</button>

<style>
  button {
    flex: 1;
    flex-direction: column;
    justify-content: start;
    padding: 0.6rem 0.3rem;
  }
  span {
    font-size: 2rem;
  }
  b {
    text-transform: capitalize;
  }
  small {
    font-weight: 500;
  }
</style>
