import { InvalidArgumentError, Option } from 'commander';
import { words } from '../engine/text.ts';
import { LEGACY_ENCODINGS } from '../files/encodings.ts';
import type { Cli } from './cli.ts';

/** Of the commands that read a scenario or a roster. */
export type FileOptions = {
  readonly game?: string;
  readonly encoding?: string;
  readonly sheetFigures?: boolean;
};

export const encodingOption = ({ t }: Cli): Option =>
  new Option('--encoding <NAME>', t.message('cli.encoding', { usual: words(LEGACY_ENCODINGS.join(', ')) }));

export const sheetFiguresOption = ({ t }: Cli): Option =>
  new Option('--sheet-figures', t.text('cli.sheet-figures'));

const numberLike =
  (pattern: RegExp, problem: 'cli.not-whole' | 'cli.not-number') =>
  (cli: Cli, min: number, max: number) =>
  (text: string): number => {
    const value = pattern.test(text) ? Number(text.replace(',', '.')) : NaN;
    if (value >= min && value <= max) return value;
    throw new InvalidArgumentError(cli.t.message(problem, { min, max }));
  };

/** Parses an option such as `--port N`. */
export const wholeNumber = numberLike(/^\d+$/, 'cli.not-whole');

/** With a decimal point or comma. */
export const decimalNumber = numberLike(/^\d*[.,]?\d+$/, 'cli.not-number');

/** Parses an option that is one of a few words, in any letter case. */
export const oneOf =
  <Word extends string>(cli: Cli, valid: readonly Word[]) =>
  (text: string): Word => {
    const word = valid.find((each) => each === text.toLowerCase());
    if (word) return word;
    throw new InvalidArgumentError(cli.t.message('cli.not-one-of', { valid: words(valid.join(', ')) }));
  };
