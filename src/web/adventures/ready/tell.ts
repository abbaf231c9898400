import type { Adventure } from '../../../engine/adventures/types.ts';
import type { Game } from '../../../engine/game.ts';
import type { Language } from '../../../engine/text.ts';
import { translatorFor } from '../../app/language.tsx';
import wordings from '../run/wordings.ts';

/** A game's ready adventure. Its notes name the buttons of the panel that runs it, so they need that panel's wordings. */
export const tellAdventure = async (game: Game, language: Language): Promise<Adventure> =>
  game.content.adventure(language, (await translatorFor(language, game, wordings)).text);
