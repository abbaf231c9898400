import type { Game } from '../../engine/game.ts';
import { WITH_MORALE } from '../../engine/morale/terms.ts';
import type { newState } from '../../engine/new-state.ts';
import type { State } from '../../engine/state.ts';
import type { Language } from '../../engine/text.ts';
import { loadGame } from '../../games/index.ts';
import type { Home } from '../../table/connection.ts';
import { translatorFor } from '../app/language.tsx';

async function add(
  home: Home,
  game: Game,
  setup: Parameters<typeof newState>[1],
  more?: Partial<State>,
): Promise<string> {
  // It places a cast on a board, and so would bring all the geometry to the first screen.
  const state = (await import('../../engine/new-state.ts')).newState(game, {
    ...setup,
    options: WITH_MORALE,
  });
  const { newCampaign, writeCampaignFile } = await import('../../files/campaign/format.ts');
  return (await home.add(new Blob([writeCampaignFile(newCampaign(game, { ...state, ...more }))]))).id;
}

export async function createEmpty(home: Home, gameId: string, name: string): Promise<string> {
  const game = await loadGame(gameId);
  return add(home, game, { name });
}

/** A campaign with the game's ready adventure open, and no heroes yet. */
export async function createAdventure(home: Home, gameId: string, language: Language): Promise<string> {
  const [game, { tellAdventure }, { coverOf }] = await Promise.all([
    loadGame(gameId),
    import('../adventures/ready/tell.ts'),
    import('../../engine/adventures/scenes.ts'),
  ]);
  const adventure = await tellAdventure(game, language);
  return add(
    home,
    game,
    { name: adventure.name },
    {
      adventures: [adventure],
      bookmark: { adventure: adventure.id },
      shown: coverOf(adventure.name, adventure),
    },
  );
}

export async function createExample(home: Home, gameId: string, language: Language): Promise<string> {
  const game = await loadGame(gameId);
  const { text } = await translatorFor(language, game);
  return add(home, game, game.content.example(text));
}
