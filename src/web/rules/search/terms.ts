/** Without case and accents, and with the hyphen that a keyboard has for a minus sign. Every letter keeps its place. */
export const fold = (text: string): string =>
  text.replaceAll(/[A-Z\P{ASCII}]/gu, (sign) =>
    sign === '−' ? '-' : sign.toLowerCase().normalize('NFD').slice(0, sign.length),
  );

/** Shorter pieces of words turn up everywhere. */
const SHORTEST_STEM = 4;

/** As in "aloitteessa" and "armborstet", beside the text's "aloite" and "armborst". */
const LONGEST_ENDING = 6;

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

function stemsOf(word: string, text: string): string[] {
  if (!/^\p{L}+$/u.test(word)) return [word];
  const start = text.includes(word) ? word : knownStart(word, text);
  if (start === undefined) return [word];
  const rest = word.length - start.length;
  for (let cut = start.length; rest >= SHORTEST_STEM && cut >= SHORTEST_STEM; cut--) {
    const tail = knownStart(word.slice(cut), text);
    if (tail && word.length - cut - tail.length < SHORTEST_STEM) return [start.slice(0, cut), tail];
  }
  if (rest > Math.min(LONGEST_ENDING, start.length + 1)) return [word];
  return [start.slice(0, Math.max(SHORTEST_STEM + 1, word.length - USUAL_ENDING))];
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
