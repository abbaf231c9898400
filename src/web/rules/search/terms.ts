/** Without case and accents, and with the hyphen that a keyboard has for a minus sign. Every letter keeps its place. */
export const fold = (text: string): string =>
  text.replaceAll(/[A-Z\P{ASCII}]/gu, (sign) =>
    sign === '−' ? '-' : sign.toLowerCase().normalize('NFD').slice(0, sign.length),
  );

/** Shorter pieces of words turn up everywhere. */
const SHORTEST_STEM = 4;

/** Even a word that the text has may be inflected, and is there in other forms too. */
const USUAL_ENDING = 4;

/** What is looked for of one typed word. */
export type Term = {
  readonly whole: string;
  /** There are two in a compound that the rules don't have as one word. */
  readonly stems: readonly string[];
};

/** The longest start of a word that begins any word of the text. */
function knownStart(word: string, text: string): string | undefined {
  for (let length = word.length; length >= SHORTEST_STEM; length--) {
    const start = word.slice(0, length);
    if (new RegExp(`(?<!\\p{L})${start}`, 'u').test(text)) return start;
  }
  return undefined;
}

/** The known word that a compound ends in, give or take an ending. */
function knownTail(word: string, from: number, text: string): string | undefined {
  for (let cut = from; cut <= word.length - SHORTEST_STEM; cut++) {
    const tail = knownStart(word.slice(cut), text);
    if (tail && word.length - cut - tail.length < Math.min(USUAL_ENDING, tail.length - 2)) return tail;
  }
  return undefined;
}

function stemsOf(word: string, text: string): string[] {
  if (!/^\p{L}+$/u.test(word)) return [word];
  const start = (text.includes(word) ? word : knownStart(word, text)) ?? '';
  const rest = word.length - start.length;
  const head = start.slice(0, Math.max(SHORTEST_STEM + 1, word.length - USUAL_ENDING));
  if (rest < SHORTEST_STEM) return [head || word];
  // The start may have taken a letter of the second part.
  const tail = knownTail(word, Math.max(SHORTEST_STEM - 1, start.length - 1), text);
  if (tail) return [head.slice(0, word.lastIndexOf(tail)), tail].filter(Boolean);
  return [rest <= start.length + 1 ? head : word];
}

/** The text itself shows where a word's stem ends, so this needs no grammar of any of the three languages. */
export function termsOf(query: string, foldedText: string): Term[] {
  const words = fold(query.normalize()).split(/\s+/);
  return words
    .map((word) => word.replaceAll(/^["“”'(]+|["“”'),.?!:]+$/g, ''))
    .filter(Boolean)
    .map((whole) => ({ whole, stems: stemsOf(whole, foldedText) }));
}

/** Cuts a text so that every second piece is a match. */
export function splitAtTerms(text: string, terms: readonly Term[]): string[] {
  if (terms.length === 0) return [text];
  const patterns = terms
    .flatMap(({ whole, stems }) => [whole, ...stems])
    .map((each) => each.replaceAll(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  let end = 0;
  return fold(text)
    .split(new RegExp(`(${patterns.join('|')})`))
    .map(({ length }) => text.slice(end, (end += length)));
}
