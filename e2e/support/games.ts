import { GAME_IDS, type GameId } from '../../src/games/index.ts';

/** For a long test of what the games share: one game does, and `EVERY_GAME=1` runs it in each. */
export const playedIn = (usual: GameId) => (process.env['EVERY_GAME'] ? GAME_IDS : [usual]);
