import { useLive, type Live } from './live.svelte';

export interface Player {
  seat: number;
  name: string;
}

/** All that the director's own parts need of a game's view. */
export interface Cast {
  players: Record<string, Player>;
  /** Best first, in a game whose screens rank the players. */
  standings?: string[];
}

export const useCast = (): Live<Cast> => useLive() as Live<Cast>;
