import type { BattleResult, Envelope, Force, MorningtonCommand, MorningtonView } from '../../../api/generated';
import type { Sender, SendOptions } from '../../../api/sender';
import { listed } from '../../../api/words';
import { labelOf } from '../game';
import type { Sheets } from '../sheets/sheets.svelte';
import { holderOf } from './holders';

/** The commands that are given from the map. */
export class FloorCommands {
  constructor(
    readonly sender: Sender<MorningtonCommand, MorningtonView>,
    readonly sheets: Sheets,
  ) {}

  /** An official's entry overrules the record, so it names who held its `places` when they made it. */
  enter(
    command: MorningtonCommand & Envelope,
    places: string[],
    how: SendOptions<MorningtonCommand, MorningtonView>,
  ): Promise<boolean> {
    const seen = places.filter(() => this.sender.isOfficial).map((at) => [at, this.#seen(at)] as const);
    return this.sender.enter(command, { ...how, saw: { territories: Object.fromEntries(seen), ...how.saw } });
  }

  claim(player: string, [territory = '', ...onward]: string[], onaccepted?: (accepted: { seq: number }) => void): void {
    const words = `Take ${this.#labels(territory, ...onward)}`;
    const command = { type: 'claim', player, territory, onward: onward.length > 0 ? onward : undefined } as const;
    void this.enter(command, [territory, ...onward], { words, ...(onaccepted && { onaccepted }) });
  }

  /** Left unchosen, the units are the hub's to work out: an earlier tap may still be on its way. */
  move(player: string, from: string, [to = '', ...onward]: string[], units: Force | undefined): void {
    const words = `Move from ${this.#labels(from)} to ${this.#labels(to, ...onward)}`;
    const command = { type: 'move', player, from, to, units, onward: onward.length > 0 ? onward : undefined } as const;
    void this.enter(command, [from, to, ...onward], { words, repeats: true });
  }

  leave(player: string, at: string): void {
    // Unasked, it must not turn out to be their last.
    const ground = Object.keys(this.sender.live.state.territories);
    const other = ground.find((id) => id !== at && holderOf(this.sender, id) === player);
    const held = [at, ...(other === undefined ? [] : [other])].map((id) => [id, { holder: player }] as const);
    const how = { words: `Leave ${this.#labels(at)}`, saw: { territories: Object.fromEntries(held) } };
    const act = (): void => void this.sender.enter({ type: 'claim', player, territory: at, leave: true }, how);
    if (other === undefined) this.sheets.askLast(player, at, 'Leave it', act);
    else act();
  }

  /** A battle with no sum. `asked` is when a phone asked for it, if one did. */
  settle(
    { player, from, to }: { player: string; from: string; to: string },
    result: BattleResult,
    asked?: number,
  ): void {
    const territories = { [from]: this.#seen(from), [to]: this.#seen(to) };
    const saw = { territories, requests: asked === undefined ? undefined : [{ from, to, asked_at: asked }] };
    const words = `The battle for ${this.#labels(to)}, ${result}`;
    void this.sender.enter({ type: 'battle', player, from, to, result }, { saw, words });
  }

  /** Sets the holder, and leaves any count as it is. */
  correct(at: string, holder: string | undefined): void {
    this.sheets.askIfLast(at, holder, 'Correct it', () => {
      void this.enter({ type: 'correct', territory: at, holder }, [at], { words: `The holder of ${this.#labels(at)}` });
    });
  }

  #seen(at: string): { holder: string | null } {
    return { holder: holderOf(this.sender, at) ?? null };
  }

  #labels(...territories: string[]): string {
    return listed(territories.map((at) => labelOf(this.sender.live.state, at)));
  }
}
