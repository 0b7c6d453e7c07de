import type { OneNightView } from '../../api/generated';
import { counted } from '../../api/words';
import type { Narration } from '../../ui/narration/narrator.svelte';
import { cue, roundName, sides } from './game';

export const narration: Narration<OneNightView> = {
  highlights: 'attack battle fall card cancel trap defect victory undo'.split(' '),
  standing(game) {
    const realms = sides.map((side) => {
      const { name, provinces, strength } = game[side];
      return `${name} holds ${counted(provinces.length, 'province')}, with a strength of ${strength}`;
    });
    return `${[roundName(game), ...realms, cue(game)].join('. ')}.`;
  },
};
