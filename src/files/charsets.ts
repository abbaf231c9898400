// These two libraries are over a megabyte, so only decode.ts imports this file, and only when a file is opened.
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { say, words } from '../engine/text.ts';
import { type Decoded, LEGACY_ENCODINGS, type Sample } from './encodings.ts';
import { quote, reject } from './problem.ts';

const UNICODE = ['ascii', 'utf-8', 'utf-8-sig', 'utf-16', 'utf-16-le', 'utf-16-be'];

/** The detector's names, where they are not those of the decoder or of `--encoding`. */
const RENAMED: Readonly<Record<string, string>> = {
  'utf-8-sig': 'utf-8',
  cp1252: 'windows-1252',
  'mac-roman': 'macintosh',
};

const SAMPLE_WORDS = 4;

function detect(bytes: Uint8Array): string {
  const includeEncodings = [...UNICODE, ...LEGACY_ENCODINGS];
  const { encoding } = chardet.detect(bytes, {
    includeEncodings,
    maxBytes: bytes.length,
    compatNames: false,
  });
  return encoding === null ? reject('problem.not-text') : (RENAMED[encoding] ?? encoding);
}

/** The first words that the encodings disagree on, as each of them reads them. */
function samplesOf(bytes: Uint8Array): Sample[] {
  const all = iconv.decode(bytes, 'latin1').match(/[\w\x80-\xFF]{1,24}/g) ?? [];
  const telling = [...new Set(all.filter((word) => /\W/.test(word)))].slice(0, SAMPLE_WORDS);
  const sample = iconv.encode(telling.join(', '), 'latin1');
  return LEGACY_ENCODINGS.map((encoding) => ({ encoding, text: iconv.decode(sample, encoding) }));
}

export function decodeBytes(bytes: Uint8Array, chosen?: string): Decoded {
  const encoding = chosen ?? detect(bytes);
  if (!iconv.encodingExists(encoding)) {
    const valid = words(['utf-8', 'utf-16', ...LEGACY_ENCODINGS].join(', '));
    reject(say('problem.unknown-encoding', { word: quote(encoding), valid }));
  }
  const guessed = chosen === undefined && LEGACY_ENCODINGS.find((each) => each === encoding);
  return {
    text: iconv.decode(bytes, encoding),
    ...(guessed && { guess: { encoding: guessed, samples: samplesOf(bytes) } }),
  };
}
