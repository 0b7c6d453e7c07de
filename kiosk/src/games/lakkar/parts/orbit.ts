/** The geometry of the relationship map, in pixels. */
export interface Point {
  x: number;
  y: number;
}

/** Evenly round an ellipse, clockwise from the top. */
export const around = (count: number, centre: Point, radius: Point): Point[] =>
  Array.from({ length: count }, (_, index) => {
    const angle = (2 * Math.PI * index) / count;
    return { x: centre.x + radius.x * Math.sin(angle), y: centre.y - radius.y * Math.cos(angle) };
  });

function towards(from: Point, to: Point, distance: number): Point {
  const share = distance / (Math.hypot(to.x - from.x, to.y - from.y) || 1);
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

/** It bends to its own left, so that the arrow coming back lies beside it. `gap` keeps it clear of both ends. */
export function arrow(from: Point, to: Point, gap: number): { shaft: string; head: string } {
  const bend = { x: (from.x + to.x) / 2 + (to.y - from.y) * 0.13, y: (from.y + to.y) / 2 - (to.x - from.x) * 0.13 };
  const [start, tip, neck] = [towards(from, bend, gap), towards(to, bend, gap), towards(to, bend, gap * 1.38)];
  const [across, down] = [(tip.y - neck.y) * 0.4, (neck.x - tip.x) * 0.4];
  return {
    shaft: `M${start.x} ${start.y}Q${bend.x} ${bend.y} ${neck.x} ${neck.y}`,
    head: `M${tip.x} ${tip.y}L${neck.x + across} ${neck.y + down} ${neck.x - across} ${neck.y - down}z`,
  };
}
