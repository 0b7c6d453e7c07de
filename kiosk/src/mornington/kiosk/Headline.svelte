<script lang="ts">
  import Alert from '../../director/Alert.svelte';
  import Proclamation from '../../director/Proclamation.svelte';
  import Badge from '../../parts/Badge.svelte';
  import Icon from '../../parts/Icon.svelte';
  import { kinds, playerOf, useGame } from '../game';
  import { headline } from '../parts/herald';
  import type { Scene } from './script';

  /** `lingers` keeps the victory up after its cut. */
  const { scene, lingers = false }: { scene: Scene | undefined; lingers?: boolean } = $props();
  const live = useGame();
  const game = $derived(live.state);
  const fruit = [...kinds, 'grapes', 'peppers'];
</script>

{#snippet arms(seats: string[])}
  {#each seats as id (id)}<Badge player={playerOf(game, id)} bare />{:else}<Icon name="hat" />{/each}
{/snippet}

{#snippet confetti(piece: number)}<Icon name={fruit[piece % fruit.length] ?? ''} />{/snippet}

<Alert>
  {#if game.proclaimed && (lingers || scene?.kind === 'victory')}
    {const isWon = $derived(game.winners.length > 0)}
    <Proclamation
      mood={isWon ? 'triumph' : 'grief'}
      cry={isWon ? 'Victory' : 'Ruin'}
      text={headline(game).text}
      confetti={isWon ? confetti : undefined}
      isCrowded={game.winners.length > 4}
    >
      {@render arms(game.winners)}
    </Proclamation>
  {:else}
    {#key scene}
      {#if scene?.kind === 'veto'}
        <Proclamation mood="wrath" cry="Veto!" text={scene.line.text}><Icon name="peppers" /></Proclamation>
      {:else if scene?.kind === 'fall'}
        <Proclamation mood="grief" cry="Fallen" text={scene.line.text}>
          {@render arms(scene.line.seat === undefined ? [] : [scene.line.seat])}
        </Proclamation>
      {:else if scene?.kind === 'last-call'}
        <Proclamation mood="triumph" cry="Last call" text={scene.line.text}><Icon name="hat" /></Proclamation>
      {/if}
    {/key}
  {/if}
</Alert>
