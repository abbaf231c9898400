import { distance } from 'fastest-levenshtein';
import type { Game } from '../../engine/game.ts';
import { type Catalogue, LANGUAGES, listOf, say } from '../../engine/text.ts';
import { SHARED_CATALOGUES } from '../catalogues.ts';
import { type Place, quote, reject } from '../problem.ts';

/** Something that a word may stand for. */
export type Term = {
  readonly id: string;
  /** What its messages' keys have before the id: a table, a field's name, or `field`. Without it, only the name counts. */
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

type Label = { readonly scope: string; readonly text: string; readonly folded: string };
type Spelling = Label & { readonly term: Term; readonly closeness: number };

/** The words for a set of terms, such as a table's rows or an object's fields. */
export class Lexicon {
  private readonly terms: readonly Term[];
  private readonly spell: (term: Term) => Spelling[];
  private index: Map<string, Spelling[]> | undefined;

  constructor(terms: readonly Term[], spell: (term: Term) => Spelling[]) {
    this.terms = terms;
    this.spell = spell;
  }

  /** Made on demand, since a clean file gets by on ids and names. */
  private get byWord(): Map<string, Spelling[]> {
    if (this.index) return this.index;
    const index = new Map<string, Spelling[]>();
    for (const spelling of this.terms.flatMap(this.spell))
      if (spelling.folded !== '')
        index.set(spelling.folded, [...(index.get(spelling.folded) ?? []), spelling]);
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
    const best = Math.min(...found.map(({ closeness }) => closeness));
    const terms = found.filter(({ closeness }) => closeness === best).map(({ term }) => term);
    return [...new Set(terms)];
  }

  find(word: string): Term | undefined {
    const [term, other] = this.matches(word);
    return other ? undefined : term;
  }

  /** The valid word that is most like this one, and whether it is like enough to have been meant. */
  nearest(word: string): { word: string; close: boolean } | undefined {
    const folded = fold(word);
    let best: { text: string; edits: number } | undefined;
    for (const { text, folded: other, closeness } of [...this.byWord.values()].flat()) {
      const partial = folded.length > 3 && other.includes(folded);
      const edits = Math.min(distance(folded, other), partial ? 2 : Infinity);
      // A word from some other message is offered only if it is all but what was written.
      if (closeness > 1 && edits > 1) continue;
      if (!best || edits < best.edits) best = { text, edits };
    }
    return best && { word: best.text, close: best.edits <= Math.min(3, Math.ceil(folded.length / 3)) };
  }

  /** The one term for a word. Otherwise it throws `BadInput`, with `unknown` as the message for no match. */
  require(word: string, place: Place, unknown = 'problem.unknown-word'): Term {
    const found = this.matches(word);
    const values = { word: quote(word), valid: listOf(found.slice(0, FEW).map(({ id }) => quote(id))) };
    if (found.length > 1) reject(say('problem.ambiguous-word', values), place);
    if (found[0]) return found[0];
    const reason = say(unknown, { word: quote(word) });
    const nearest = this.nearest(word);
    if (!nearest || nearest.close) reject(reason, place, nearest?.word);
    if (this.terms.length > FEW)
      reject(say('problem.with-nearest', { reason, word: quote(nearest.word) }), place);
    const valid = listOf(this.terms.map(({ id, name }) => quote(name ?? id)));
    return reject(say('problem.with-choices', { reason, valid }), place);
  }
}

/** Every word for everything, in every language. A message whose key ends in an id is a way to spell that id. */
export class Vocabulary {
  private readonly labels = new Map<string, Label[]>();
  private readonly keys = new Set<string>();
  private readonly fixed = new Map<string, Lexicon>();
  private all: Lexicon | undefined;

  constructor(catalogues: readonly Catalogue[]) {
    for (const [key, text] of catalogues.flatMap((catalogue) => Object.entries(catalogue))) {
      this.keys.add(key);
      const [id = '', scope = ''] = key
        .replace(/\.short$/, '')
        .split('.')
        .map(fold)
        .toReversed();
      if (text.includes('{{') || text.endsWith('.')) continue;
      this.labels.set(id, [...(this.labels.get(id) ?? []), { scope, text, folded: fold(text) }]);
    }
  }

  /** Such as the purposes of all rolls, for `roll`. */
  idsUnder(scope: string): string[] {
    return [...this.keys].flatMap((key) => (key.startsWith(`${scope}.`) ? key.slice(scope.length + 1) : []));
  }

  /** For a word that may be anything that has a message. */
  get everything(): Lexicon {
    const ids = () => new Set([...this.keys].map((key) => key.slice(key.lastIndexOf('.') + 1)));
    return (this.all ??= this.lexicon(fieldTerms([...ids()])));
  }

  /** For a schema's own fields and choices, which never change and so are kept. */
  wordsFor(scope: string, ids: readonly string[]): Lexicon {
    const key = `${scope}: ${ids.join()}`;
    const lexicon = this.fixed.get(key) ?? this.lexicon(ids.map((id) => ({ id, scope })));
    this.fixed.set(key, lexicon);
    return lexicon;
  }

  lexicon(terms: readonly Term[]): Lexicon {
    return new Lexicon(terms, (term) => this.spellingsOf(term));
  }

  private spellingsOf(term: Term): Spelling[] {
    const { id, name, scope } = term;
    const spelt = (text: string, closeness: number) => ({
      scope: '',
      text,
      folded: fold(text),
      term,
      closeness,
    });
    if (scope === undefined) return [spelt(name ?? id, 0)];
    const labels = this.labels.get(fold(id)) ?? [];
    const isOwn = (label: Label): boolean => label.scope === fold(scope) || label.scope === 'word';
    // Under "Armour", people write both "light" and "light armour".
    const headings = scope === 'field' ? [] : (this.labels.get(fold(scope)) ?? []);
    const phrases = labels.filter(isOwn).flatMap((label) =>
      headings.map(({ folded: heading }) => ({
        ...label,
        folded: label.folded.endsWith(heading)
          ? label.folded.slice(0, -heading.length)
          : label.folded + heading,
      })),
    );
    return [
      spelt(id, 0),
      ...(name === undefined ? [] : [spelt(name, 0)]),
      ...labels.map((label) => ({ ...label, term, closeness: isOwn(label) ? 1 : 2 })),
      ...phrases.map((label) => ({ ...label, term, closeness: 3 })),
    ];
  }
}

const shared = Object.values(SHARED_CATALOGUES).flat();

/** Enough to find out which game a file is for. */
export const COMMON_WORDS = new Vocabulary(shared);

const vocabularies = new WeakMap<Game, Vocabulary>();

export async function vocabularyOf(game: Game): Promise<Vocabulary> {
  const vocabulary =
    vocabularies.get(game) ??
    new Vocabulary([
      ...shared,
      ...(await Promise.all(LANGUAGES.map((language) => game.messages[language]()))),
    ]);
  vocabularies.set(game, vocabulary);
  return vocabulary;
}

export const fieldTerms = (ids: readonly string[]): Term[] => ids.map((id) => ({ id, scope: 'field' }));
