import { setTimeout as sleep } from 'node:timers/promises';
import { seeded } from '../browser/seeded.js';
import { cheerSocket } from '../browser/crowd.js';

const COMMAND_EVERY = 100;

/**
 * Plays Mornington Azad at ten commands and five cheers a second until it is stopped. Bots would finish in a few minutes at that pace,
 * so here the armies are put on the floor by correction, and no home is ever attacked.
 */
export async function playBusily(game, signal) {
  const random = seeded(1);
  const any = (list) => list[random(list.length)];
  await game.send({ type: 'start' });
  const { players, floor } = await game.state();
  const seats = Object.keys(players);
  const fronts = floor.borders.filter((ends) => Object.values(players).every(({ home }) => !ends.includes(home)));
  const army = (holder, territory) => {
    const units = { infantry: 1 + random(5), cavalry: random(4), artillery: random(3) };
    return { type: 'correct', territory, holder, units };
  };

  function* commands() {
    for (let round = 0; ; round++) {
      const [from, to] = any(fronts);
      const player = any(seats);
      const enemy = any(seats.filter((seat) => seat !== player));
      yield* [army(player, from), army(enemy, to)];
      if (round % 3 === 0) yield { type: 'battle', player, from, to };
      if (round % 15 === 0) yield { type: 'undo' };
      if (round % 20 === 1) yield { type: 'call', player, count: 2, sides: 6 };
      if (round % 40 === 2) yield { type: 'comment', text: `Round ${round}, and the fruit is holding up well.` };
      if (round % 60 === 4) yield { type: 'propose', player, text: `Bananas are ${round} times as dignified.` };
      if (round % 120 === 4) {
        yield { type: 'correct', player: enemy, peppers: 1 };
        yield { type: 'veto', player: enemy };
      }
    }
  }

  const cheer = await cheerSocket(game);
  let due = performance.now();
  for (const command of commands()) {
    if (signal.aborted) return;
    await game.send(command);
    if (random(2)) await cheer(random(100), any(seats));
    await sleep(Math.max(0, (due += COMMAND_EVERY) - performance.now()));
  }
}
