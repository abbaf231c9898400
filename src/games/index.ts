import type { Game } from '../engine/game.ts';

/** The registry. Games load on demand, so that the browser fetches only the one in play. */
const GAMES = {
  tassar: async (): Promise<Game> => (await import('./tassar/index.ts')).tassar,
  tristat: async (): Promise<Game> => (await import('./tristat/index.ts')).tristat,
};

export type GameId = keyof typeof GAMES;

export const GAME_IDS = Object.keys(GAMES) as [GameId, ...GameId[]];

export const isGameId = (id: string): id is GameId => Object.hasOwn(GAMES, id);

export async function loadGame(id: string): Promise<Game> {
  if (!isGameId(id)) throw new RangeError(`There is no game called "${id}"`);
  return GAMES[id]();
}
