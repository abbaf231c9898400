import type { CharacterId } from '../engine/state.ts';
import {
  type Catalogue,
  isUnknown,
  joinCatalogues,
  type Language,
  LANGUAGES,
  type MessageKey,
  type Text,
  UNKNOWN,
  type Values,
} from '../engine/text.ts';

/** Gives a character's name, or nothing if the reader may not know it. */
export type Names = (id: CharacterId) => string | undefined;

export interface Translator {
  readonly language: Language;
  text(this: void, text: Text, names?: Names): string;
  message(this: void, key: MessageKey, values?: Values, names?: Names): string;
  number(this: void, value: number): string;
  has(this: void, key: string): key is MessageKey;
}

/** The first of the locales, such as `sv_SE.UTF-8` or `fi-FI`, that we have messages for. */
export function pickLanguage(locales: readonly (string | undefined)[]): Language {
  const codes = locales.map((locale) => locale?.toLowerCase().split(/[^a-z]/)[0]);
  return codes.find((code): code is Language => LANGUAGES.some((language) => language === code)) ?? 'en';
}

export const namesIn =
  (...casts: readonly (readonly { readonly id: CharacterId; readonly name: string }[])[]): Names =>
  (id) =>
    casts.flat().find((character) => character.id === id)?.name;

/** The name of one of our conditions is an adjective, so it has no capital inside a sentence. Users' words stay as typed. */
export const inSentence = (slot: string, value: Text, text: string): string =>
  slot === 'condition' && typeof value === 'string' ? text.toLowerCase() : text;

const UNITS = [
  ['day', 24 * 60],
  ['hour', 60],
  ['minute', 1],
] as const;

function formatDuration(language: Language, total: number): string {
  let left = Math.round(total);
  const parts = UNITS.flatMap(([unit, minutes]) => {
    const amount = Math.floor(left / minutes);
    left -= amount * minutes;
    const shown = amount > 0 || (unit === 'minute' && Math.round(total) === 0);
    return shown ? amount.toLocaleString(language, { style: 'unit', unit, unitDisplay: 'long' }) : [];
  });
  return parts.join(' ');
}

/** `onMissing` hears of a missing message or value. */
export function createTranslator(
  language: Language,
  catalogues: readonly Catalogue[],
  onMissing: (key: string) => void = () => {},
): Translator {
  const templates = joinCatalogues(catalogues);
  const has = (key: string): key is MessageKey => key in templates;
  // Each loads its language's data, which takes a tenth of a short command's time. So the plain cases do without.
  let plurals: Intl.PluralRules | undefined;
  let numbers: Intl.NumberFormat | undefined;
  let lists: Intl.ListFormat | undefined;

  function number(value: number): string {
    if (Number.isInteger(value) && Math.abs(value) < 1000) return String(value).replace('-', '−');
    numbers ??= new Intl.NumberFormat(language, { maximumFractionDigits: 2 });
    return numbers.format(value || 0).replace('-', '−');
  }

  function list(items: readonly string[]): string {
    if (items.length < 2) return items.join('');
    lists ??= new Intl.ListFormat(language === 'en' ? 'en-GB' : language);
    return lists.format(items);
  }

  function templateOf(key: string, count: number | undefined): string {
    const form = count === undefined ? undefined : (plurals ??= new Intl.PluralRules(language)).select(count);
    const template = (form && templates[`${key}_${form}`]) ?? templates[key];
    if (template === undefined) onMissing(key);
    return template ?? key;
  }

  // The values go in in one pass, so that a name such as "{{who}}" stays a name.
  function message(key: string, values: Values = {}, names?: Names): string {
    if (Object.values(values).some(isUnknown) && has(`${key}.unknown`))
      return message(`${key}.unknown`, values, names);
    const count =
      values['count'] === undefined ? undefined : typeof values['count'] === 'number' ? values['count'] : 2;
    return templateOf(key, count).replaceAll(/\{\{(\w+)\}\}/g, (_, name: string, at: number) => {
      const value = values[name];
      if (value === undefined) onMissing(`${key} {{${name}}}`);
      if (typeof value === 'number') return number(value);
      const said = text(value ?? UNKNOWN, names);
      return value && at > 0 ? inSentence(name, value, said) : said;
    });
  }

  function text(value: Text, names?: Names): string {
    if (typeof value === 'string') return message(value);
    if ('words' in value) return value.words;
    if ('who' in value) return names?.(value.who) ?? message('someone');
    if ('list' in value) return list(value.list.map((item) => text(item, names)));
    if ('minutes' in value) return formatDuration(language, value.minutes);
    return message(value.key, value.values, names);
  }

  return { language, text, message, number, has };
}
