import { listOf, say, words } from '../engine/text.ts';
import { lineAt, type Problem } from './problem.ts';

/** What Excel saves as "CSV", "CSV (Macintosh)" and "CSV (MS-DOS)" in western Europe. */
export const LEGACY_ENCODINGS = ['windows-1252', 'macintosh', 'cp850'] as const;

export type Encoding = 'utf-8' | (typeof LEGACY_ENCODINGS)[number];

export type Sample = { readonly encoding: Encoding; readonly text: string };

/** A file that isn't Unicode doesn't say what it is, and in a short one the guess is often wrong. */
export type Guess = { readonly encoding: Encoding; readonly samples: readonly Sample[] };

export type Decoded = { readonly text: string; readonly guess?: Guess };

/** What the file was read as, and what the other encodings would make of it. */
export function guessWarning({ encoding, samples }: Guess): Problem {
  const shown = (isRead: boolean) =>
    listOf(
      samples
        .filter((sample) => (sample.encoding === encoding) === isRead)
        .map((sample) =>
          say('problem.sample', { encoding: words(sample.encoding), text: words(sample.text) }),
        ),
    );
  return { reason: say('problem.guessed-encoding', { read: shown(true), others: shown(false) }) };
}

/** A decoder leaves this mark for bytes that are no letter in its encoding. */
export function lostLetters(text: string): Problem[] {
  const at = text.indexOf('\uFFFD');
  return at < 0 ? [] : [{ line: lineAt(text, at), reason: 'problem.lost-letters' }];
}
