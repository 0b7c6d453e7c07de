/** Each tool's name and picture, and what to do with it: at first, and once it is under way. */
export const tools = {
  adjust: {
    name: 'Adjust',
    icon: 'adjust',
    first: 'Tap a territory to rename or reshape it. Drag to look around.',
    next: 'Drag a corner or a side. The neighbours follow.',
  },
  draw: {
    name: 'Draw',
    icon: 'draw',
    first: 'Drag out a rectangle, or tap each corner in turn.',
    next: 'Tap the next corner, or the first one to close it.',
  },
  split: {
    name: 'Split',
    icon: 'split',
    first: 'Drag a line across one territory or many, or tap along it.',
    next: 'Tap where the line bends, or where it ends.',
  },
  merge: { name: 'Merge', icon: 'merge', first: 'Tap the territory to keep.', next: 'Tap a neighbour to add to it.' },
  erase: { name: 'Erase', icon: 'erase', first: 'Tap a territory to take it away.' },
  borders: {
    name: 'Borders',
    icon: 'borders',
    first: 'Tap two territories to part them or to join them.',
    next: 'Tap a neighbour to part them, or any other to join them.',
  },
  home: { name: 'Home', icon: 'home', first: 'Tap where a player starts. Tap again to clear it.' },
  plant: { name: 'Plant', icon: 'plant', first: 'Tap where a plant stands. Tap again to clear it.' },
  terrain: { name: 'Terrain', icon: 'terrain', first: 'Tap where a chair, a cake or some other object stands.' },
} satisfies Record<string, { name: string; icon: string; first: string; next?: string }>;

export type Tool = keyof typeof tools;
