/** One-Night Strategic Azad on a small floor. */

/**
 * The homes face each other, so that there is a combat on the first turn.
 *
 *     A B C D   north holds A, B and C
 *     E F G H   south holds E, F and G
 */
export const FRONTIER = {
  floor: {
    territories: [...'abcdefgh'].map((id, index) => {
      const [x, y] = [(index % 4) * 120, Math.floor(index / 4) * 120];
      const corners = [0, 1, 3, 2].map((corner) => [x + (corner % 2) * 120, y + (corner >> 1) * 120]);
      return { id, shape: corners };
    }),
  },
  players: [
    { id: 'south', name: 'Madam Vesper', homes: [...'efg'] },
    { id: 'north', name: 'Count Nocturne', homes: [...'abc'] },
  ],
  options: { rounds: 4 },
};
export const ROWS = { south: 'EFGH', north: 'ABCD' };
export const PASS = /^(Keep my hand|Let it stand|Fight as we are|Let them fall|Lose these)$/;
