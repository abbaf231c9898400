import type { Reference } from '../engine/reference.ts';
import type { Language } from '../engine/text.ts';
import type { GameId } from './index.ts';

/** The registry of the rules in words, which are fetched only when someone wants to read them. */
const REFERENCES: Readonly<Record<GameId, Record<Language, () => Promise<{ default: Reference }>>>> = {
  tassar: {
    en: () => import('./tassar/reference/en.ts'),
    sv: () => import('./tassar/reference/sv.ts'),
    fi: () => import('./tassar/reference/fi.ts'),
  },
  tristat: {
    en: () => import('./tristat/reference/en.ts'),
    sv: () => import('./tristat/reference/sv.ts'),
    fi: () => import('./tristat/reference/fi.ts'),
  },
};

export async function loadReference(game: string, language: Language): Promise<Reference> {
  if (!Object.hasOwn(REFERENCES, game)) throw new RangeError(`There is no game called "${game}"`);
  return (await REFERENCES[game as GameId][language]()).default;
}
