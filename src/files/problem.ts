import { Refusal } from '../engine/refusal.ts';
import { same } from '../engine/same.ts';
import { abridged } from '../engine/shorten.ts';
import type { RuleId } from '../engine/state.ts';
import { type Language, listOf, say, type Text, words } from '../engine/text.ts';
import type { Names, Translator } from '../text/translator.ts';
import { addressOf, type Spot } from './address.ts';
import { FILE_LIMITS } from './limits.ts';

export type Place = {
  readonly line?: number;
  /** The key or the column heading, as the file spells it. */
  readonly field?: string;
  /** In a workbook, or where characters are in columns. It is told in place of the line. */
  readonly spot?: Spot;
};

/** The place without its field, for a message that names a field itself. */
export const lineOf = ({ line, spot }: Place): Place => ({ line, spot });

/** The number of the line that has this offset in it. */
export const lineAt = (text: string, offset: number): number => text.slice(0, offset).split('\n').length;

/** The valid word that is most like a wrong one, and whether it is like enough to have been meant. */
export type Nearest = { readonly word: string; readonly close: boolean };

/** By the language of whoever is told, which is not known while a file is read. */
export type Hints = Readonly<Partial<Record<Language, Nearest>>>;

export type Problem = Place & {
  readonly reason: Text;
  readonly hints?: Hints;
  /** The rule that forbids a step. */
  readonly rule?: RuleId;
};

/** A file can't be read or played, and nothing has changed. */
export class BadInput extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(JSON.stringify(problems));
    this.problems = problems;
  }
}

export function reject(reason: Text, { line, field, spot }: Place = {}, hints?: Hints): never {
  throw new BadInput([{ reason, line, field, spot, hints }]);
}

const LONGEST_QUOTE = 60;

/** A file's own words, short enough to go in a message. */
export const quote = (text: string): Text => words(abridged(text, LONGEST_QUOTE));

function spotWords(spot: Spot): Text[] {
  const { sheet, row, column } = spot;
  const key = row && column ? 'problem.in-cell' : row ? 'problem.in-row' : 'problem.in-column';
  return [
    ...(sheet === undefined ? [] : [say('problem.in-sheet', { sheet: quote(sheet) })]),
    ...(row || column ? [say(key, { address: words(addressOf(spot)) })] : []),
  ];
}

/** "party.csv, line 4, “Weapon”: “swrod” is not known here. Did you mean “sword”?" */
export function problemLine(
  t: Translator,
  { line, field, spot, reason, hints }: Problem,
  file?: string,
): string {
  const where = [
    file && words(file),
    ...(spot ? spotWords(spot) : [line !== undefined && say('problem.line', { line: words(String(line)) })]),
    field && say('problem.field', { field: quote(field) }),
  ].flatMap((part) => (part ? t.text(part) : []));
  const nearest = hints?.[t.language];
  const hint = nearest
    ? ` ${t.message(nearest.close ? 'problem.suggestion' : 'problem.nearest', { word: quote(nearest.word) })}`
    : '';
  return `${where.length > 0 ? `${where.join(', ')}: ` : ''}${t.text(reason)}${hint}`;
}

/** The result of some reading, or why there is none. */
export function attempt<T>(work: () => T): T | BadInput {
  try {
    return work();
  } catch (error) {
    if (error instanceof BadInput) return error;
    throw error;
  }
}

/** Goes on past an item that is wrong, so that several problems can be mended at once. */
export function readAll<Item, T>(items: readonly Item[], read: (item: Item) => T): T[] {
  const results: T[] = [];
  const problems: Problem[] = [];
  for (const item of items) {
    const result = attempt(() => read(item));
    if (result instanceof BadInput) problems.push(...result.problems);
    else results.push(result);
    if (problems.length >= FILE_LIMITS.problems) break;
  }
  // Items on one line can be wrong in the same way.
  const distinct = problems.filter((problem, at) => problems.findIndex((each) => same(each, problem)) === at);
  if (distinct.length > 0) throw new BadInput(distinct.slice(0, FILE_LIMITS.problems));
  return results;
}

/** Reads on although there are problems already, and then tells those and its own in the file's order. */
export function despite<T>(known: readonly Problem[], work: () => T): T {
  if (known.length === 0) return work();
  const result = attempt(work);
  const problems = [...known, ...(result instanceof BadInput ? result.problems : [])];
  throw new BadInput(
    problems.toSorted((a, b) => (a.line ?? 0) - (b.line ?? 0)).slice(0, FILE_LIMITS.problems),
  );
}

/** The engine's refusal as a problem at a place in the file, with the names it uses. Other errors stay as they are. */
export function located(error: unknown, { line, spot }: Place, names: Names): unknown {
  if (!(error instanceof Refusal)) return error;
  const { forcible, rule } = error.refused;
  const reason = withNames(error.refused.reason, names);
  return new BadInput([{ line, spot, reason: forcible ? say('problem.barred', { reason }) : reason, rule }]);
}

export function refusedAt<T>(place: Place, names: Names | undefined, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw located(error, place, names ?? (() => undefined));
  }
}

function withNames(text: Text, names: Names): Text {
  if (typeof text === 'string') return text;
  if ('who' in text) return words(names(text.who) ?? text.who);
  if ('list' in text) return listOf(text.list.map((item) => withNames(item, names)));
  if (!('values' in text)) return text;
  const values = Object.entries(text.values).map(
    ([name, value]) => [name, typeof value === 'number' ? value : withNames(value, names)] as const,
  );
  return say(text.key, Object.fromEntries(values));
}
