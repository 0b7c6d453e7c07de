<script lang="ts">
  import { seated } from '../../api/players';
  import { counted } from '../../api/words';
  import Badge from '../../ui/Badge.svelte';
  import Feed from '../../ui/Feed.svelte';
  import { armsOf } from '../../ui/heraldry';
  import type { Fan } from './fan.svelte';

  const { fan }: { fan: Fan } = $props();
  const show = $derived(fan.live.show);
  const seat = $derived(fan.me?.follows ?? '');
  const hero = $derived(fan.live.players[seat]);
  const pinned = $derived(fan.live.state.pinned?.text);
  const saying = $derived.by(() => {
    const remark = show?.voice ? Object.values(show.remarks).at(-1) : undefined;
    const comment = fan.live.view.feed.findLast(({ kind }) => kind === 'comment');
    return remark && remark.at > (comment?.at ?? -1) ? remark.text : fan.live.state.comments.at(-1);
  });
  const followers = (id: string): string => counted(show?.followers[id] ?? 0, 'follower');
  let cheers = $state(0);

  function cheer(): void {
    if (fan.cheer(seat)) cheers++;
  }
</script>

{#if hero}
  <section class="hero" style:--colour={armsOf(hero.seat).colour}>
    <button class="cheer" data-repeats aria-label="Cheer for {hero.name}" onclick={cheer}>
      {#key cheers}<span class={{ ring: cheers > 0 }}></span>{/key}
      <span class="shield"><Badge player={hero} bare /></span>
      <span class="display">Cheer</span>
    </button>
    <h2>{hero.name}</h2>
    <p class="quiet">{counted(show?.cheers[seat] ?? 0, 'cheer')} · {followers(seat)}</p>
    <button onclick={() => fan.tap({ type: 'follow', seat: null })}>Change sides</button>
  </section>
{:else}
  <h2>Whose side are you on?</h2>
  <div class="sides">
    {#each seated(fan.live) as [id, player] (id)}
      <button onclick={() => fan.tap({ type: 'follow', seat: id })}>
        <Badge {player} /><small class="quiet">
          {fan.isSending({ type: 'follow', seat: id }) ? 'Saving…' : followers(id)}
        </small>
      </button>
    {/each}
  </div>
{/if}
{#if pinned}<section class="panel pinned">
    <h2>Pinned</h2>
    <p role="note">{pinned}</p>
  </section>{/if}
{#if saying && saying !== pinned}<blockquote class="panel">{saying}</blockquote>{/if}
{#if hero}
  <section>
    <h2>Their game</h2>
    <Feed lines={fan.live.view.feed.filter((line) => line.seat === seat)} limit={8} />
  </section>
{/if}

<style>
  .hero {
    display: grid;
    justify-items: center;
    gap: 0.4rem;
    text-align: center;
  }
  .hero h2 {
    margin-top: 0.5rem;
    font-size: 1.4rem;
    letter-spacing: 0;
    color: var(--ivory);
  }
  .cheer {
    position: relative;
    flex-direction: column;
    width: 12rem;
    height: 12rem;
    margin-top: 0.6rem;
    border: 4px solid var(--colour);
    border-radius: 50%;
    font-size: 1.6rem;
    background: radial-gradient(circle at 50% 30%, var(--edge), var(--lacquer) 75%);
    box-shadow: 0 0 2rem -0.4rem var(--colour);
  }
  .cheer:active {
    scale: 0.96;
    filter: none;
  }
  .shield {
    font-size: 3.8rem;
    line-height: 1;
  }
  .ring {
    position: absolute;
    inset: -4px;
    border: 4px solid var(--colour);
    border-radius: 50%;
    opacity: 0;
    animation: ring 0.7s ease-out;
  }
  @keyframes ring {
    from {
      opacity: 0.7;
    }
    to {
      scale: 1.35;
    }
  }
  .sides {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 0.4rem;
  }
  .sides button {
    flex-direction: column;
    padding: 0.7rem 0.4rem;
  }
  .pinned {
    border-color: var(--gold-deep);
  }
  blockquote {
    font-size: 1.1rem;
    font-style: italic;
    color: var(--gold);
  }
</style>
