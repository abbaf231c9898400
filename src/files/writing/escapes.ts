import { LIMITS } from '../../engine/limits.ts';

/** What reading would tidy away, or a terminal or a spreadsheet would act on. */
const UNSAFE = /[\p{Cc}\p{Cs}\u00A0\u2028\u2029\uFEFF\uFFFD-\uFFFF]/gu;

const unitEscape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, '0')}`;

/** Line breaks are safe in what is too long to be a name. */
export const needsEscapes = (text: string): boolean =>
  text !== text.normalize() ||
  (text.match(UNSAFE) ?? []).some((sign) => sign !== '\n' || text.length <= LIMITS.name);

/** A string of JSON and YAML alike. It has a `\u` escape, which tells the reader to take it to the letter. */
export function escaped(text: string): string {
  const plain = text.replaceAll(/["\\]/g, '\\$&');
  const body = plain.replaceAll(text === text.normalize() ? UNSAFE : /[^ -~]/g, unitEscape);
  return `"${body === plain ? plain.replace(/^\\?(.)/s, (_, first: string) => unitEscape(first)) : body}"`;
}

export const toJson = (data: unknown, indent?: number): string =>
  JSON.stringify(data, null, indent).replaceAll(/"[^"\\]*(?:\\.[^"\\]*)*"/g, (literal) => {
    const text = JSON.parse(literal) as string;
    return needsEscapes(text) ? escaped(text) : literal;
  });
