import { newState } from '../../engine/new-state.ts';
import type { State } from '../../engine/state.ts';
import type { Language } from '../../engine/text.ts';
import { loadGame } from '../../games/index.ts';
import type { Home } from '../../table/connection.ts';
import { translatorFor } from '../app/language.tsx';

const add = (home: Home, state: State): Promise<string> =>
  home.add({ state, pending: null, cursor: 0, journal: [] });

export async function createEmpty(home: Home, gameId: string, name: string): Promise<string> {
  return add(home, newState(await loadGame(gameId), { name }));
}

export async function createExample(home: Home, gameId: string, language: Language): Promise<string> {
  const game = await loadGame(gameId);
  const { text } = await translatorFor(language, game);
  return add(home, newState(game, game.content.example(text)));
}
