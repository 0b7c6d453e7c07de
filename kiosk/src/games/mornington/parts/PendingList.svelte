<script lang="ts">
  import type { BattleRequest } from '../../../api/generated';
  import { exactly } from '../../../api/saw';
  import Badge from '../../../ui/Badge.svelte';
  import BlankButton from '../../../ui/BlankButton.svelte';
  import { reminders } from '../effects/reminders';
  import Suggestion from '../effects/Suggestion.svelte';
  import type { MoveInput } from '../floor/move-input.svelte';
  import { labelOf, openRules, playerOf, ruleOf, ruleTitle, suggested, territoryOf } from '../game';
  import Holder from './Holder.svelte';
  import OwedDice from './OwedDice.svelte';
  import VetoWindow from './VetoWindow.svelte';

  interface Props {
    input: MoveInput;
    /** Left out on a clerk's screen, along with everything that is the Adjudicator's alone. */
    presiding?: boolean;
    children?: import('svelte').Snippet;
  }

  const ENDINGS = { won: ', and wins', lost: ', and loses', drawn: ', and draws' };

  const { input, presiding = false, children }: Props = $props();
  const { live, sender, sheets } = $derived(input);
  const game = $derived(live.state);
  const nameOf = (id: string): string => playerOf(game, id).name;
  const overdrawn = $derived(
    Object.entries(game.overdraft)
      .filter(([, count]) => count > 0)
      .map(([sort]) => sort),
  );
  const faults = $derived(
    [
      live.hall?.disk_fault,
      presiding && live.hall?.microphone?.fault,
      ...(presiding ? (live.hall?.device_faults ?? []) : []),
      game.options.tracking === 'units' &&
        overdrawn.length > 0 &&
        `The bank has run out of ${overdrawn.join(' and ')}.`,
    ].filter((fault) => typeof fault === 'string'),
  );
  const announcements = $derived([
    ...(game.desk?.falls ?? []).map((id) => `${nameOf(id)} has fallen.`),
    ...(game.status === 'finished' && !game.proclaimed ? [`${game.winners.map(nameOf).join() || 'Nobody'} wins.`] : []),
  ]);

  /** The disagreements with a camera in which this official has chosen the record. */
  let overruled = $state.raw<string[]>([]);
  const disputes = $derived(
    Object.entries(live.hall?.cameras?.disputes ?? {})
      .map(([at, flag]) => ({ at, flag, holder: territoryOf(game, at).holder }))
      .filter((it) => it.flag !== it.holder && !overruled.includes(JSON.stringify(it))),
  );

  function seeSum(request: BattleRequest): void {
    const { player, from, to } = request;
    sheets.open({ is: 'battle', player, from, to, holder: player, enemy: territoryOf(game, to).holder ?? '', request });
  }

  /** It announces all that is waiting, so it names all that was on show. */
  function proclaim(): Promise<boolean> {
    const saw = {
      status: game.status,
      winners: exactly(game.winners),
      desk: { falls: exactly(game.desk?.falls ?? []) },
    };
    return sender.send({ type: 'proclaim' }, { saw, words: `Proclaim: ${announcements.join(' ')}` });
  }
</script>

<!-- Everything that waits for an official, the most urgent first. The console's keys press the `data-answer` buttons. -->
<ul class={['stack', { presiding }]} aria-label="Waiting for you">
  {#if presiding && game.status === 'setup'}
    <li>
      <p class="what"><b>The players are taking their places.</b></p>
      <button class="gold" data-answer="yes" onclick={() => sender.send({ type: 'start' })}>Start</button>
    </li>
  {/if}
  {#each openRules(game).filter((rule) => presiding || rule.window?.countdown.is === 'paused') as rule (rule.number)}
    <li class="urgent">
      <div class="what"><VetoWindow {rule} /></div>
      {#if rule.window?.countdown.is !== 'running' && !game.clock.paused}
        <button
          class="gold"
          data-answer={rule.window?.countdown.is === 'paused' ? 'yes' : undefined}
          onclick={() =>
            sender.send(
              { type: 'release', player: rule.player },
              { saw: { rules: [{ number: rule.number, status: 'open' }] }, words: 'Start the countdown' },
            )}
        >
          Count down
        </button>
      {/if}
      {#if presiding}
        <button data-answer="yes" onclick={() => sender.send({ type: 'adopt', rule: rule.number })}>Adopt</button>
        <button
          data-answer="extend"
          disabled={rule.window?.extended}
          onclick={() => sender.send({ type: 'extend', rule: rule.number })}
        >
          +5 s
        </button>
        <button onclick={() => sheets.open({ is: 'rule', player: rule.player, number: rule.number })}> Tweak </button>
        <button data-answer="no" onclick={() => sender.send({ type: 'strike', rule: rule.number })}>Strike</button>
        {#if rule.suggestion}<div class="whole"><Suggestion {rule} /></div>{/if}
      {/if}
    </li>
  {/each}
  {#if presiding}
    {#each game.challenges as { player, rule, at } (player)}
      {const saw = $derived({ challenges: [{ player, at }] })}
      {const named = $derived(ruleOf(game, rule ?? undefined))}
      <li class="urgent">
        <p class="what"><Badge player={playerOf(game, player)} /> challenges {named ? ruleTitle(named) : 'a rule'}.</p>
        {#if named}
          <button class="red" data-answer="yes" onclick={() => sender.send({ type: 'uphold', player }, { saw })}>
            Uphold
          </button>
        {:else}
          <button class="gold" data-answer="yes" onclick={() => sheets.open({ is: 'challenge', player })}>
            Which rule?
          </button>
        {/if}
        <button data-answer="no" onclick={() => sender.send({ type: 'dismiss', player }, { saw })}>Dismiss</button>
      </li>
    {/each}
  {/if}
  {#each game.calls as call (call.number)}
    {#each call.owed as owed (owed.player)}
      <li>
        <div class="what whole"><OwedDice {call} {owed} /></div>
        <button
          class="gold grow"
          data-answer="yes"
          onclick={() => sender.send({ type: 'roll', player: owed.player, call: call.number })}
        >
          Hub rolls
        </button>
        <button class="grow" onclick={() => sheets.open({ is: 'real-dice', player: owed.player, call: call.number })}>
          Real dice
        </button>
      </li>
    {/each}
  {/each}
  {#each game.requests as request (`${request.from} ${request.to}`)}
    {const { player, from, to, result, asked_at } = $derived(request)}
    <li>
      <p class="what">
        <Badge player={playerOf(game, player)} /> attacks {labelOf(game, to)} from {labelOf(game, from)}{result
          ? ENDINGS[result]
          : ''}.
      </p>
      {#if result}
        <button class="gold" data-answer="yes" onclick={() => input.commands.settle(request, result, asked_at)}>
          Confirm
        </button>
      {:else}
        <button class="gold" data-answer="yes" onclick={() => seeSum(request)}> See the sum </button>
      {/if}
      <button
        data-answer="no"
        onclick={() =>
          sender.send(
            { type: 'decline', from, to },
            { saw: { requests: [{ from, to, asked_at }] }, words: `Decline the battle for ${labelOf(game, to)}` },
          )}
      >
        Decline
      </button>
    </li>
  {/each}
  {#if presiding && announcements.length > 0}
    <li>
      <p class="what">By the record: <b>{announcements.join(' ')}</b></p>
      <button class="gold" data-answer="yes proclaim" onclick={proclaim}>Proclaim it</button>
    </li>
  {/if}
  {#if presiding && game.clock.time_up && game.status === 'playing'}
    <li>
      <p class="what"><b>Time is up.</b></p>
      <button class="gold" data-answer="yes proclaim" onclick={() => sheets.open({ is: 'finish' })}>
        Finish on the standings
      </button>
    </li>
  {/if}
  {#if presiding && game.clock.paused && game.status === 'playing'}
    <li>
      <p class="what"><b>The game is paused.</b></p>
      <button class="gold" data-answer="yes" onclick={() => sender.send({ type: 'resume' })}>Resume</button>
    </li>
  {/if}
  {#if presiding && game.blanked}
    <li>
      <p class="what"><b>The public screens are blank.</b></p>
      <BlankButton />
    </li>
  {/if}
  {#each reminders(live) as { seq, text }, index (`${seq} ${index}`)}<li><p class="what">{text}</p></li>{/each}
  {#each game.desk?.doubles ?? [] as { seq, player, from, to } (seq)}
    {const text = $derived(`${nameOf(player)}’s second move from ${labelOf(game, from)} to ${labelOf(game, to)}`)}
    <li>
      <p class="what">
        <Badge player={playerOf(game, player)} />
        {labelOf(game, from)} to {labelOf(game, to)}: entered twice?
      </p>
      <button
        class="gold"
        data-answer="yes"
        onclick={() =>
          sender.undo({ seq, text }, { instead: { 'undo-conflict': { type: 'keep', seq, recount: true } } })}
      >
        Drop
      </button>
      <button
        data-answer="no"
        onclick={() =>
          sender.send({ type: 'keep', seq }, { saw: { desk: { doubles: [{ seq }] } }, words: `Keep ${text}` })}
      >
        Keep
      </button>
    </li>
  {/each}
  {#each disputes as dispute (dispute.at)}
    {const { at, flag } = $derived(dispute)}
    <li>
      <p class="what">
        {#if flag}By its flag, <b>{labelOf(game, at)}</b> is held by <Holder id={flag} />{:else}<b>
            {labelOf(game, at)}
          </b> has no flag. Is it vacant?{/if}
      </p>
      <button class="gold" data-answer="yes" onclick={() => input.commands.correct(at, flag ?? undefined)}>
        So it is
      </button>
      <button
        data-answer="no"
        aria-label="No, the record is right"
        onclick={() => (overruled = [...overruled, JSON.stringify(dispute)])}
      >
        No
      </button>
    </li>
  {/each}
  {#each faults as fault (fault)}<li class="fault"><b>{fault}</b></li>{/each}
  {#each presiding ? suggested(game).filter(({ status }) => status !== 'open') : [] as rule (rule.number)}
    <li><Suggestion {rule} /></li>
  {/each}
  <li class="rest">{@render children?.()}</li>
</ul>

<style>
  ul {
    gap: 0.3rem;
  }
  li:not(.rest) {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: end;
    gap: 0.25rem;
    padding: 0.25rem 0.3rem 0.25rem 0.5rem;
    border: 1px solid var(--gold-deep);
    border-radius: var(--round);
    background: var(--raised);
    line-height: 1.12;
  }
  li.urgent {
    border-color: #ff5546;
    background: #43121c;
  }
  li.fault b {
    flex: 1;
  }
  .what {
    flex: 1 1 9rem;
    font-size: 0.95em;
    --most-lines: 1;
  }
  /* Nobody can judge a rule from its first line. */
  .presiding .what {
    --most-lines: none;
  }
  .presiding li:not(.rest) {
    gap: 0.3em;
    padding: 0.3em 0.4em;
  }
  .presiding :global(button) {
    min-height: var(--answer-height, var(--touch));
    font-size: max(1rem, 0.85em);
  }
  .presiding :global([role='group'] > p) {
    font-size: max(0.95rem, 0.8em);
  }
  .urgent .what,
  .whole {
    flex-basis: 100%;
  }
  button {
    padding-inline: 0.55rem;
  }
  .urgent button {
    flex: 1 1 auto;
  }
  .rest:not(:only-child) {
    display: none;
  }
</style>
