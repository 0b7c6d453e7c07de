/** Turns fingers and a mouse into taps and drags on the floor, and into panning and zooming. */
import type { Attachment } from 'svelte/attachments';
import type { Point } from '../api/generated';
import type { Camera } from './camera.svelte';
import { distance, middle } from './geometry/shapes';

/** In pixels: how far a pointer may slip in a tap, and by how much it may miss. */
const FINGER = { slip: 9, reach: 22 };
const MOUSE = { slip: 4, reach: 11 };

/** A point on the floor, and how many centimetres it may be out. */
export interface Touch {
  point: Point;
  reach: number;
}

export interface Drag {
  move: (to: Touch) => void;
  drop: () => void;
}

export interface PointerHandler {
  /** Without it, a tap is an ordinary click on whatever is there. */
  tap?: (at: Touch) => void;
  /** Without a `Drag`, the floor is panned. */
  grab: (at: Touch) => Drag | undefined;
  hover?: (at: Touch | undefined) => void;
  letGo: () => void;
}

export const gestures =
  (camera: Pick<Camera, 'scale' | 'onFloor' | 'move'>, handler: PointerHandler): Attachment<SVGSVGElement> =>
  (surface) => {
    const pointers = new Map<number, Point>();
    /** Where the one pointer came down, for as long as it may still be a tap. */
    let pressed: Point | undefined;
    let drag: Drag | undefined;

    const pixelOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = surface.getBoundingClientRect();
      return [clientX - left, clientY - top];
    };
    const kindOf = ({ pointerType }: PointerEvent): typeof MOUSE => (pointerType === 'mouse' ? MOUSE : FINGER);
    const touchOf = (event: PointerEvent, pixel = pixelOf(event)): Touch => ({
      point: camera.onFloor(pixel),
      reach: kindOf(event).reach / camera.scale,
    });

    function abandon(): void {
      pressed = drag = undefined;
      handler.letGo();
    }

    function down(event: PointerEvent): void {
      if (event.isPrimary) pointers.clear();
      pointers.set(event.pointerId, pixelOf(event));
      abandon();
      if (pointers.size === 1 && event.button === 0) pressed = pixelOf(event);
    }

    function move(event: PointerEvent): void {
      const [from, to] = [pointers.get(event.pointerId), pixelOf(event)];
      if (!from || event.buttons === 0) return handler.hover?.(touchOf(event));
      if (pressed && distance(pressed, to) < kindOf(event).slip) return;
      surface.setPointerCapture(event.pointerId);
      if (pressed) [drag, pressed] = [handler.grab(touchOf(event, pressed)), undefined];
      pointers.set(event.pointerId, to);
      const other = [...pointers.values()].find((pixel) => pixel !== to);
      if (drag) drag.move(touchOf(event));
      else if (!other) camera.move(from, to);
      else camera.move(middle([from, other]), middle([to, other]), distance(to, other) / (distance(from, other) || 1));
    }

    function up(event: PointerEvent): void {
      pointers.delete(event.pointerId);
      if (event.type === 'pointerup' && pressed) handler.tap?.(touchOf(event, pressed));
      if (event.type === 'pointerup') drag?.drop();
      abandon();
    }

    function wheel(event: WheelEvent): void {
      event.preventDefault();
      // A pinch on a touchpad arrives as a wheel with the control key, in much smaller steps.
      const turn = Math.max(-0.4, Math.min(0.4, event.deltaY / (event.ctrlKey ? 100 : 500)));
      camera.move(pixelOf(event), pixelOf(event), Math.exp(-turn));
    }

    const ending = new AbortController();
    const { signal } = ending;
    surface.addEventListener('pointerdown', down, { signal });
    surface.addEventListener('pointermove', move, { signal });
    surface.addEventListener('pointerup', up, { signal });
    surface.addEventListener('pointercancel', up, { signal });
    surface.addEventListener('pointerleave', () => handler.hover?.(undefined), { signal });
    surface.addEventListener('contextmenu', (event) => event.preventDefault(), { signal });
    // Chromium takes a quick drag for a fling, and would swallow the next tap to stop it.
    surface.addEventListener('touchmove', (event) => pressed ?? event.preventDefault(), { signal, passive: false });
    surface.addEventListener('wheel', wheel, { signal, passive: false });
    return () => ending.abort();
  };
