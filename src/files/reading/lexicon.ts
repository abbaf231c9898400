import { distance } from 'fastest-levenshtein';
import { type Language, LANGUAGES, listOf, type MessageKey, say } from '../../engine/text.ts';
import { type Hints, type Nearest, type Place, quote, reject } from '../problem.ts';

/** Something that a word may stand for. */
export type Term = {
  readonly id: string;
  /** What it goes under: a table, a field's name, or `field`. Without it, only the name counts. */
  readonly scope?: string;
  /** The name that a user has given it. */
  readonly name?: string;
};

const LONGEST_WORD = 200;

/** Up to this many valid words are listed in a message. */
const FEW = 12;

/** What is left of a word without letter case, accents, spaces and signs. */
export const fold = (word: string): string =>
  word
    .slice(0, LONGEST_WORD)
    .normalize('NFKD')
    .toLowerCase()
    .replaceAll(/[^\p{L}\p{N}]/gu, '');

/** Where a word fits several terms, the lowest rank wins. */
export const RANK = { idOrName: 0, listed: 1, stray: 2, phrase: 3 } as const;

export type Spelling = {
  readonly text: string;
  readonly folded: string;
  readonly rank: number;
  /** Absent for an id or a name, which suit any reader. */
  readonly language?: Language;
};

type Index = Map<string, (Spelling & { readonly term: Term })[]>;

/** The words for a set of terms, such as a table's rows or an object's fields. */
export class Lexicon {
  readonly terms: readonly Term[];
  readonly spell: (term: Term) => Spelling[];
  private index: Index | undefined;

  constructor(terms: readonly Term[], spell: (term: Term) => Spelling[]) {
    this.terms = terms;
    this.spell = spell;
  }

  /** Made on demand, since a clean file gets by on ids and names. */
  private get byWord(): Index {
    if (this.index) return this.index;
    const index: Index = new Map();
    for (const term of this.terms)
      for (const each of this.spell(term))
        if (each.folded !== '')
          index.set(each.folded, [...(index.get(each.folded) ?? []), { ...each, term }]);
    return (this.index = index);
  }

  /** The terms that the word fits best: one, several if it is ambiguous, or none. */
  matches(word: string): Term[] {
    // A character's name goes before any id, but a row's id before any name.
    const exact = this.terms.find(({ id }) => id === word);
    if (exact?.scope !== undefined) return [exact];
    const named = this.terms.filter(({ name }) => name === word);
    if (named.length > 0) return named;
    if (exact) return [exact];
    const found = this.byWord.get(fold(word)) ?? [];
    const best = Math.min(...found.map(({ rank }) => rank));
    const terms = found.filter(({ rank }) => rank === best).map(({ term }) => term);
    return [...new Set(terms)];
  }

  find(word: string): Term | undefined {
    const [term, other] = this.matches(word);
    return other ? undefined : term;
  }

  private nearest(folded: string, spellings: readonly Spelling[], reader: Language): Nearest | undefined {
    let best: { text: string; edits: number } | undefined;
    for (const { text, folded: other, rank, language = reader } of spellings) {
      const isOwn = language === reader && rank <= RANK.listed;
      // A word of another language, a stray or a phrase is offered only if it is all but what was written.
      const most = Math.min(isOwn ? Infinity : Math.min(2, folded.length / 4), (best?.edits ?? Infinity) - 1);
      const partial = isOwn && folded.length > 3 && other.includes(folded);
      if (!partial && Math.abs(folded.length - other.length) > most) continue;
      const edits = Math.min(distance(folded, other), partial ? 2 : Infinity);
      if (edits <= most) best = { text, edits };
    }
    return best && { word: best.text, close: best.edits <= Math.min(3, Math.ceil(folded.length / 3)) };
  }

  /** The valid word that is most like this one, for a reader of each language. A far one only if `anyway`. */
  hints(word: string, anyway = false): Hints {
    const spellings = [...this.byWord.values()].flat();
    const entries = LANGUAGES.flatMap((language) => {
      const nearest = this.nearest(fold(word), spellings, language);
      return nearest && (anyway || nearest.close) ? [[language, nearest] as const] : [];
    });
    return Object.fromEntries(entries);
  }

  /** The one term for a word. Otherwise it throws `BadInput`, with `unknown` as the message for no match. */
  require(word: string, place: Place, unknown: MessageKey = 'problem.unknown-word'): Term {
    const found = this.matches(word);
    const values = { word: quote(word), valid: listOf(found.slice(0, FEW).map(({ id }) => quote(id))) };
    if (found.length > 1) reject(say('problem.ambiguous-word', values), place);
    if (found[0]) return found[0];
    const reason = say(unknown, { word: quote(word) });
    const hints = this.hints(word, this.terms.length > FEW);
    if (this.terms.length === 0 || this.terms.length > FEW || LANGUAGES.every((language) => hints[language]))
      reject(reason, place, hints);
    const valid = listOf(this.terms.map(({ id, name }) => quote(name ?? id)));
    return reject(say('problem.with-choices', { reason, valid }), place, hints);
  }
}
