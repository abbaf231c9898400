import { use } from 'react';
import type { Reference } from '../../engine/reference.ts';
import { useTranslator } from '../app/language.tsx';
import { useTable } from '../app/table-context.ts';

const loaded = new Map<string, Promise<Reference>>();

/** The open game's rules in the reader's language. */
export function useReference(): Reference {
  const { game } = useTable();
  const { language } = useTranslator();
  const key = `${game.id}/${language}`;
  const reference = loaded.get(key) ?? game.reference[language]();
  loaded.set(key, reference);
  return use(reference);
}
