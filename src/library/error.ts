import { given } from '../engine/same.ts';
import { addressOf } from '../files/address.ts';
import { BadInput, type Problem as Found, problemLine } from '../files/problem.ts';
import type { Translator } from '../text/translator.ts';
import type { Problem } from './types.ts';

/** A file that can't be read, or a step that can't be played. */
export class RollunderError extends Error {
  override readonly name = 'RollunderError';
  readonly problems: readonly Problem[];

  constructor(problems: readonly Problem[]) {
    super(problems.map(({ message }) => message).join('\n'));
    this.problems = problems;
  }
}

export function worded(t: Translator, problem: Found): Problem {
  const { line, field, spot = {}, hints, rule } = problem;
  const cell = spot.row && spot.column ? addressOf(spot) : undefined;
  const nearest = hints?.[t.language];
  const suggestion = nearest?.close ? nearest.word : undefined;
  return {
    message: problemLine(t, problem),
    ...given({ line, sheet: spot.sheet, cell, field, suggestion, rule }),
  };
}

/** Bad input as the library's own error. A program's own errors, thrown from its callbacks, pass untouched. */
export const publicError = (t: Translator, error: unknown): unknown =>
  error instanceof BadInput ? new RollunderError(error.problems.map((problem) => worded(t, problem))) : error;
