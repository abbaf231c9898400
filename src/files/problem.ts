import { say, type Text, words } from '../engine/text.ts';
import type { Translator } from '../text/translator.ts';

export type Place = {
  readonly line?: number;
  /** The key or the column heading, as the file spells it. */
  readonly field?: string;
};

export type Problem = Place & {
  readonly reason: Text;
  /** The nearest valid word. */
  readonly suggestion?: string;
};

/** A file can't be read or played, and nothing has changed. */
export class BadInput extends Error {
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(JSON.stringify(problems));
    this.problems = problems;
  }
}

export function reject(reason: Text, { line, field }: Place = {}, suggestion?: string): never {
  throw new BadInput([{ reason, line, field, suggestion }]);
}

const LONGEST_QUOTE = 60;

/** A file's own words, short enough to go in a message. */
export const quote = (text: string): Text =>
  words(text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text);

/** "party.csv, line 4, “Weapon”: “swrod” is not known here. Did you mean “sword”?" */
export function problemLine(
  t: Translator,
  { line, field, reason, suggestion }: Problem,
  file?: string,
): string {
  const where = [
    file && words(file),
    line !== undefined && say('problem.line', { line: words(String(line)) }),
    field && say('problem.field', { field: quote(field) }),
  ].flatMap((part) => (part ? t.text(part) : []));
  const hint =
    suggestion === undefined ? '' : ` ${t.message('problem.suggestion', { word: quote(suggestion) })}`;
  return `${where.length > 0 ? `${where.join(', ')}: ` : ''}${t.text(reason)}${hint}`;
}
