import en from '../src/engine/messages/en.ts';
import fi from '../src/engine/messages/fi.ts';
import sv from '../src/engine/messages/sv.ts';
import type { Game } from '../src/engine/game.ts';
import { LANGUAGES } from '../src/engine/text.ts';
import tableEn from '../src/table/messages/en.ts';
import tableFi from '../src/table/messages/fi.ts';
import tableSv from '../src/table/messages/sv.ts';
import { createTranslator } from '../src/text/translator.ts';

const SHARED = { en: [en, tableEn], sv: [sv, tableSv], fi: [fi, tableFi] };

/** A translator for each language, English first, that throws on a missing message or value. */
export function strictTranslators(game: Game) {
  return Promise.all(
    LANGUAGES.map(async (language) =>
      createTranslator(language, [...SHARED[language], await game.messages[language]()], (key) => {
        throw new Error(`Missing in ${language}: ${key}`);
      }),
    ),
  );
}
