import type { Point } from '../api/generated';
import type { Box } from './geometry/shapes';

/** In pixels to a centimetre. */
const [LEAST_SCALE, MOST_SCALE] = [0.003, 8];
const MARGIN = 26;

/** Which part of the floor is on the screen. */
export class Camera {
  width = $state(1);
  height = $state(1);
  /** Until somebody pans or zooms, it shows all of its subject. */
  #chosen = $state.raw<{ centre: Point; scale: number }>();
  #subject = $state.raw<Box>({ x: 0, y: 0, width: 1, height: 1 });

  get #view(): { centre: Point; scale: number } {
    const { x, y, width, height } = this.#subject;
    const scale = Math.min((this.width - 2 * MARGIN) / width, (this.height - 2 * MARGIN) / height, MOST_SCALE);
    return this.#chosen ?? { centre: [x + width / 2, y + height / 2], scale: Math.max(scale, LEAST_SCALE) };
  }

  get scale(): number {
    return this.#view.scale;
  }

  get box(): Box {
    const [x, y] = this.onFloor([0, 0]);
    return { x, y, width: this.width / this.scale, height: this.height / this.scale };
  }

  onFloor([left, top]: Point): Point {
    const { centre, scale } = this.#view;
    return [centre[0] + (left - this.width / 2) / scale, centre[1] + (top - this.height / 2) / scale];
  }

  show(subject: Box): void {
    [this.#subject, this.#chosen] = [subject, undefined];
  }

  /** What was under the pixel `from` comes to be under `to`. */
  move(from: Point, to: Point, magnify = 1): void {
    const [x, y] = this.onFloor(from);
    const scale = Math.min(MOST_SCALE, Math.max(LEAST_SCALE, this.scale * magnify));
    this.#chosen = { centre: [x - (to[0] - this.width / 2) / scale, y - (to[1] - this.height / 2) / scale], scale };
  }

  zoom(magnify: number): void {
    const middle: Point = [this.width / 2, this.height / 2];
    this.move(middle, middle, magnify);
  }
}
