/** A photo of a floor, taken from anywhere, and redrawn as if from straight above. */
import type { Point } from '../../api/generated';
import type { Box } from '../geometry/shapes';

const MEGABYTE_LIMIT = 50;
/** In pixels. It is enough to see tape by, and small enough for a browser to remember. */
const LONG_SIDE = 1600;
/** How much of the floor round the rectangle is shown too, as a share of its sides. */
const SURROUND = 0.12;

/** Clockwise from the far left. Each is a share of the picture's width and height. */
export type Corners = [Point, Point, Point, Point];

export interface Photo {
  /** A data address. */
  source: string;
  /** Where a rectangle on the floor is in the picture. */
  corners: Corners;
  /** Where that rectangle is on the floor. */
  box: Box;
}

function canvasFor({ width, height }: { width: number; height: number }): CanvasRenderingContext2D {
  const side = (length: number): number => Math.max(1, Math.round((length * LONG_SIDE) / Math.max(width, height)));
  const canvas = Object.assign(document.createElement('canvas'), { width: side(width), height: side(height) });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser cannot draw a photo.');
  return context;
}

/** An image element turns a phone's photo the right way up. */
async function drawn(src: string): Promise<CanvasRenderingContext2D> {
  const image = Object.assign(new Image(), { src });
  await image.decode();
  const context = canvasFor(image);
  // It becomes a JPEG, in which a transparent ground would be black.
  context.fillStyle = '#fff';
  context.fillRect(0, 0, context.canvas.width, context.canvas.height);
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, 0, 0, context.canvas.width, context.canvas.height);
  return context;
}

export async function shrunk(file: File): Promise<string> {
  if (file.size > MEGABYTE_LIMIT * 1e6) throw new Error(`A photo is ${MEGABYTE_LIMIT} MB at most.`);
  const address = URL.createObjectURL(file);
  try {
    return (await drawn(address)).canvas.toDataURL('image/jpeg', 0.8);
  } catch {
    throw new Error(`This browser cannot read “${file.name}” as a picture. Try a JPEG or a PNG.`);
  } finally {
    URL.revokeObjectURL(address);
  }
}

/** Whether a rectangle could look like this from above the floor: it turns right at every corner. */
export const isPlausible = (corners: Corners): boolean =>
  corners.every((b, index) => {
    const [a = b, c = b] = [corners.at(index - 1), corners.at(index - 3)];
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0]) > 0.002;
  });

/** The projection that takes the unit square to the corners. What is behind the camera comes to NaN. */
export function perspective([[x0, y0], [x1, y1], [x2, y2], [x3, y3]]: Corners): (u: number, v: number) => Point {
  const [skewX, skewY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const turn = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (skewX * (y3 - y2) - (x3 - x2) * skewY) / turn;
  const h = ((x1 - x2) * skewY - skewX * (y1 - y2)) / turn;
  return (u, v) => {
    const depth = g * u + h * v + 1 > 0 ? g * u + h * v + 1 : NaN;
    return [
      ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / depth,
      ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / depth,
    ];
  };
}

/** The view from above, and the part of the floor that it covers. */
export async function fromAbove({ source, corners, box }: Photo): Promise<Box & { href: string }> {
  const [taken, flat] = [await drawn(source), canvasFor(box)];
  const pixelsOf = (context: CanvasRenderingContext2D): ImageData =>
    context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  const [from, to] = [pixelsOf(taken), pixelsOf(flat)];
  const [seen, shown] = [new Uint32Array(from.data.buffer), new Uint32Array(to.data.buffer)];
  const [project, span, { width, height }] = [perspective(corners), 1 + 2 * SURROUND, to];
  for (let index = 0; index < shown.length; index++) {
    const [column, row] = [(index % width) + 0.5, Math.floor(index / width) + 0.5];
    const [x, y] = project((column / width) * span - SURROUND, (row / height) * span - SURROUND);
    if (x >= 0 && x < 1 && y >= 0 && y < 1)
      shown[index] = seen[Math.floor(y * from.height) * from.width + Math.floor(x * from.width)] ?? 0;
  }
  flat.putImageData(to, 0, 0);
  return {
    href: flat.canvas.toDataURL('image/jpeg', 0.85),
    x: box.x - SURROUND * box.width,
    y: box.y - SURROUND * box.height,
    width: span * box.width,
    height: span * box.height,
  };
}
