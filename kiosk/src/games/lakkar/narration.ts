import type { LakkarView } from '../../api/generated';
import { seated } from '../../api/players';
import { counted, listed } from '../../api/words';
import type { Narration } from '../../ui/narration/narrator.svelte';
import { episodeName, nameOf } from './game';

export const narration: Narration<LakkarView> = {
  highlights:
    'episode scene granted refused forced blocked success failure vote bennies pause resume finale undo'.split(' '),
  standing(game) {
    const { scene, phase, caller, awaited } = game;
    const names = (ids: string[]): string => listed(ids.map((id) => nameOf(game, id)));
    const hands = seated(game).map(([, { called, hand }]) => `${called} has ${counted(hand.drama, 'drama token')}`);
    const sentences = [
      game.paused && 'Play is paused',
      episodeName(game),
      scene && `Scene ${scene.number}, with ${names(scene.cast)}: ${scene.place}`,
      scene?.petition && `${nameOf(game, scene.petition.petitioner)} asks ${nameOf(game, scene.petition.granter)}`,
      phase === 'calling' && caller && `${nameOf(game, caller)} calls the next scene`,
      phase === 'vote' && (awaited.length > 0 ? `The vote waits for ${names(awaited)}` : 'Every ballot is in'),
      phase !== 'cell' && hands.join(', '),
    ];
    return `${sentences.filter(Boolean).join('. ')}.`;
  },
};
