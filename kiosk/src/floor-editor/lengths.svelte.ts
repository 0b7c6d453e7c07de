import type { LengthUnit } from '../api/generated';
import { recall, remember } from '../api/storage';

const INCH = 2.54;

/** Centimetres, said in the unit that this device has chosen. */
class Lengths {
  #unit = $state(recall<LengthUnit>('unit', 'metres'));

  get unit(): LengthUnit {
    return this.#unit;
  }

  set unit(unit: LengthUnit) {
    remember('unit', (this.#unit = unit));
  }

  /** In centimetres. */
  get one(): number {
    return this.unit === 'feet' ? 12 * INCH : 100;
  }

  get symbol(): string {
    return this.unit === 'feet' ? 'ft' : 'm';
  }

  /** A number of metres or feet, for a form. */
  count(length: number, decimals = 2): number {
    return Number((length / this.one).toFixed(decimals));
  }

  /** As it is read off a tape measure: 2.35, or 7′9″. */
  mark(length: number): string {
    const inches = Math.round(length / INCH);
    return this.unit === 'feet' ? `${Math.floor(inches / 12)}′${inches % 12}″` : (length / 100).toFixed(2);
  }

  exact(length: number): string {
    return this.unit === 'feet' ? this.mark(length) : `${this.mark(length)}\u00a0m`;
  }

  rough(length: number, decimals = 1): string {
    return `${this.count(length, decimals)}\u00a0${this.symbol}`;
  }

  size({ width, height }: { width: number; height: number }): string {
    return `${this.count(width, 1)} × ${this.rough(height)}`;
  }
}

export const lengths = new Lengths();
