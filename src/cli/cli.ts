import type { Game } from '../engine/game.ts';
import type { Catalogue, Language } from '../engine/text.ts';
import { SHARED_CATALOGUES } from '../files/catalogues.ts';
import { printable, printableJson } from '../text/printable.ts';
import { createTranslator, type Translator } from '../text/translator.ts';
import en from './messages/en.ts';
import fi from './messages/fi.ts';
import sv from './messages/sv.ts';

export type Output = {
  out(this: void, text: string): void;
  err(this: void, text: string): void;
  /** Standard output again, where it is no terminal. */
  readonly bytes?: (bytes: Uint8Array) => void;
  /** Resolves when a slow reader has caught up with `out`. */
  drained?(this: void): Promise<unknown>;
};

/** Ends a command with a message that is already in the user's language. Bad input is 2, any other failure 1. */
export class Failure extends Error {
  readonly exitCode: 1 | 2;

  constructor(message: string, exitCode: 1 | 2) {
    super(message);
    this.exitCode = exitCode;
  }
}

/** What every command gets: the user's language, and somewhere to write. */
export class Cli {
  readonly language: Language;
  readonly t: Translator;
  private readonly output: Output;

  constructor(language: Language, output: Output) {
    this.language = language;
    this.output = output;
    this.t = this.translator();
  }

  /** Knows the messages of the engine, the table, files and the command line, and these. */
  translator(...catalogues: Catalogue[]): Translator {
    const { language } = this;
    return createTranslator(language, [
      ...SHARED_CATALOGUES[language],
      { en, sv, fi }[language],
      ...catalogues,
    ]);
  }

  async gameTranslator(game: Game, ...catalogues: Catalogue[]): Promise<Translator> {
    return this.translator(...catalogues, await game.messages[this.language]());
  }

  /** A line of the result, on stdout. */
  print(text = ''): void {
    this.output.out(`${printable(text)}\n`);
  }

  printJson(value: unknown): void {
    this.printFile(`${printableJson(JSON.stringify(value, null, 2))}\n`);
  }

  /** A file's contents, exactly. */
  printFile(text: string): void {
    this.output.out(text);
  }

  /** A file of any length, no faster than it is read. */
  async printPieces(pieces: AsyncIterable<string | Uint8Array> | Iterable<string>): Promise<void> {
    for await (const piece of pieces) {
      if (typeof piece === 'string') this.printFile(piece);
      else if (this.output.bytes) this.output.bytes(piece);
      else throw new Failure(this.t.text('campaign.zip-to-terminal'), 2);
      await this.output.drained?.();
    }
  }

  /** A line of progress or a warning, on stderr. */
  warn(text: string): void {
    this.output.err(`${printable(text)}\n`);
  }

  /** For `command.addHelpText('after', …)`. Each line is what follows "rollunder". */
  examples(...lines: string[]): string {
    return [
      '',
      this.t.text('cli.title.examples'),
      ...lines.map((line) => `  rollunder ${line}`.trimEnd()),
    ].join('\n');
  }
}
