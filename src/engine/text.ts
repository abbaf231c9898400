import type { KeysOf, Known, KnownCatalogues } from './known.ts';
import type { CharacterId, Row } from './state.ts';

type Singular<Key> = Key extends `${infer Stem}_${'one' | 'other'}` ? Stem : Key;

export type MessageKey = Singular<KeysOf<KnownCatalogues[keyof KnownCatalogues]> | Known<'message'>>;

/** What follows `<stem>.` in a key. */
export type IdUnder<Stem extends string, Key = MessageKey> = Key extends `${Stem}.${infer Id}` ? Id : never;

/** What comes before `.<ending>` in a key. */
export type StemOf<Ending extends string, Key = MessageKey> = Key extends `${infer Stem}.${Ending}`
  ? Stem
  : never;

/** Something to say, as data, so that each reader gets it in their own language. A bare string is a message key. */
export type Text =
  | MessageKey
  | { readonly key: MessageKey; readonly values: Values }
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

/** Messages in each of the `LANGUAGES`, side by side. A game has these, as it is fetched whole. */
export type Wordings = Readonly<Record<string, readonly [en: string, sv: string, fi: string]>>;

/** Throws if two of them have the same key, since one would silently win. */
function joined<Entry>(
  lists: readonly Readonly<Record<string, Entry>>[],
  templateIn: (entry: Entry) => string,
): Catalogue {
  const all = Object.create(null) as Record<string, string>;
  for (const list of lists)
    for (const key of Object.keys(list)) {
      if (key in all) throw new Error(`Two catalogues have the message "${key}"`);
      all[key] = templateIn(list[key] as Entry);
    }
  return all;
}

export const joinCatalogues = (catalogues: readonly Catalogue[]): Catalogue =>
  joined(catalogues, (template) => template);

export function catalogueIn(language: Language, topics: readonly Wordings[]): Catalogue {
  const column = LANGUAGES.indexOf(language) as 0 | 1 | 2;
  return joined(topics, (wording) => wording[column]);
}

export const messagesOf = (topics: readonly Wordings[]): Record<Language, () => Promise<Catalogue>> => ({
  en: async () => catalogueIn('en', topics),
  sv: async () => catalogueIn('sv', topics),
  fi: async () => catalogueIn('fi', topics),
});

export const say = (key: MessageKey, values: Values): Text => ({ key, values });

/** The key for something that only data names, such as a table, a row or an option. Tests check that each has one. */
export const keyFor = (stem: StemOf<string>, ...ids: (string | undefined)[]): MessageKey =>
  [stem, ...ids].join('.') as MessageKey;

/** A user's own words, which are never looked up or translated. */
export const words = (text: string): Text => ({ words: text });

/** A modifier, such as "+2" or "−1". */
export const signed = (amount: number): Text => words(`${amount < 0 ? '−' : '+'}${Math.abs(amount)}`);

/** In place of a figure that the reader may not know. A message's `<key>.unknown` wording then does without it. */
export const UNKNOWN = { words: '?' } as const;

export const isUnknown = (value: Text | number): boolean =>
  typeof value === 'object' && 'words' in value && value.words === UNKNOWN.words;

export const nameOf = (character: { readonly id: CharacterId }): Text => ({ who: character.id });

export const listOf = (items: readonly Text[]): Text => ({ list: items });

/** The values of a wording that lists `names` and agrees with how many they are. */
export const counted = (names: readonly Text[]): Values => ({ names: listOf(names), count: names.length });

export const duration = (minutes: number): Text => ({ minutes });

/** A row that a group has named has that name; the game's own rows are in its catalogue. */
export const rowName = (table: string, row: Pick<Row, 'id' | 'name'>): Text =>
  row.name === undefined ? (`${table}.${row.id}` as MessageKey) : words(row.name);
