import type { Game } from '../engine/game.ts';
import engineEn from '../engine/messages/en.ts';
import engineFi from '../engine/messages/fi.ts';
import engineSv from '../engine/messages/sv.ts';
import type { Catalogue, Language } from '../engine/text.ts';
import gamesEn from '../games/messages/en.ts';
import gamesFi from '../games/messages/fi.ts';
import gamesSv from '../games/messages/sv.ts';
import tableEn from '../table/messages/en.ts';
import tableFi from '../table/messages/fi.ts';
import tableSv from '../table/messages/sv.ts';
import { createTranslator, type Translator } from '../text/translator.ts';
import campaignEn from './campaign/messages/en.ts';
import campaignFi from './campaign/messages/fi.ts';
import campaignSv from './campaign/messages/sv.ts';
import en from './messages/en.ts';
import fi from './messages/fi.ts';
import sv from './messages/sv.ts';

/** All that reading and playing a file can say, apart from the game's own catalogue. */
export const SHARED_CATALOGUES: Readonly<Record<Language, readonly Catalogue[]>> = {
  en: [engineEn, gamesEn, tableEn, campaignEn, en],
  sv: [engineSv, gamesSv, tableSv, campaignSv, sv],
  fi: [engineFi, gamesFi, tableFi, campaignFi, fi],
};

export const translatorFor = async (game: Game, language: Language): Promise<Translator> =>
  createTranslator(language, [...SHARED_CATALOGUES[language], await game.messages[language]()]);
