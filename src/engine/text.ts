import type { CharacterId, Row } from './state.ts';

/** Something to say, as data, so that each reader gets it in their own language. A bare string is a message key. */
export type Text =
  | string
  | { readonly key: string; readonly values: Values }
  | { readonly words: string }
  | { readonly who: CharacterId }
  | { readonly list: readonly Text[] }
  | { readonly minutes: number };

export type Values = Readonly<Record<string, Text | number>>;

export const LANGUAGES = ['en', 'sv', 'fi'] as const;
export type Language = (typeof LANGUAGES)[number];

/** Message key → template. `{{name}}` is a value; `key_one` and `key_other` are chosen by `count`. */
export type Catalogue = Readonly<Record<string, string>>;
export type Translation<English> = Readonly<Record<keyof English, string>>;

export const say = (key: string, values: Values): Text => ({ key, values });

/** A user's own words, which are never looked up or translated. */
export const words = (text: string): Text => ({ words: text });

export const nameOf = (character: { readonly id: CharacterId }): Text => ({ who: character.id });

export const listOf = (items: readonly Text[]): Text => ({ list: items });

export const duration = (minutes: number): Text => ({ minutes });

/** A row that a group has named has that name; the game's own rows are in its catalogue. */
export const rowName = (table: string, row: Row): Text =>
  row.name === undefined ? `${table}.${row.id}` : words(row.name);
