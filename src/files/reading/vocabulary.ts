import type { Game } from '../../engine/game.ts';
import { HEROES } from '../../engine/terms.ts';
import { type Language, LANGUAGES } from '../../engine/text.ts';
import { RUNNING } from '../words/running.ts';
import { BELONGINGS } from '../words/belongings.ts';
import { CONDITIONS } from '../words/conditions.ts';
import { ENDINGS } from '../words/endings.ts';
import { POWERS } from '../words/powers.ts';
import { COMMON, PLAIN_WORDS } from '../words/common.ts';
import { PORTRAITS } from '../words/portraits.ts';
import { TASSAR } from '../words/tassar.ts';
import { TRISTAT } from '../words/tristat.ts';
import type { WordList } from '../words/word-list.ts';
import { fold, Lexicon, RANK, type Spelling, type Term } from './lexicon.ts';

const spellings = (words: readonly string[], rank: number, language?: Language): Spelling[] =>
  words.filter(Boolean).map((text) => ({ text, folded: fold(text), rank, language }));

const apart = (entry: string | undefined): string[] => (entry ? entry.split(' | ') : []);

// A user's own row may have any id, such as "valueOf".
const entryOf = <T>(record: Readonly<Record<string, T>>, id: string): T | undefined =>
  Object.hasOwn(record, id) ? record[id] : undefined;

/** Makes lexicons from lists of words. */
export class Vocabulary {
  private readonly lists: readonly WordList[];
  private readonly fixed = new Map<string, Lexicon>();

  constructor(...lists: WordList[]) {
    this.lists = lists;
  }

  ids(kind: 'rolls' | 'answers' | 'idOnly'): string[] {
    return [...new Set(this.lists.flatMap((list) => list[kind]?.match(/\S+/g) ?? []))];
  }

  get answers(): Lexicon {
    return this.wordsFor('choose', this.ids('answers'));
  }

  get sides(): Lexicon {
    return this.wordsFor('side', [HEROES, 'foes']);
  }

  wordsIn(language: Language, id: string): string[] {
    return this.lists.flatMap(({ words }) => apart(entryOf(words, id)?.[LANGUAGES.indexOf(language)]));
  }

  /** For a schema's own fields and choices, which never change and so are kept. */
  wordsFor(scope: string, ids: readonly string[]): Lexicon {
    const key = `${scope}: ${ids.join()}`;
    const lexicon = this.fixed.get(key) ?? this.lexicon(ids.map((id) => ({ id, scope })));
    this.fixed.set(key, lexicon);
    return lexicon;
  }

  fields(ids: readonly string[]): Lexicon {
    return this.wordsFor('field', ids);
  }

  lexicon(terms: readonly Term[]): Lexicon {
    return new Lexicon(terms, (term) => this.spellingsOf(term));
  }

  private listed(id: string): Spelling[] {
    return [
      ...LANGUAGES.flatMap((language) => spellings(this.wordsIn(language, id), RANK.listed, language)),
      ...spellings(
        this.lists.flatMap(({ strays }) => apart(entryOf(strays, id))),
        RANK.stray,
      ),
    ];
  }

  private spellingsOf({ id, name, scope }: Term): Spelling[] {
    if (scope === undefined) return spellings([name ?? id], RANK.idOrName);
    const given = spellings([id, name ?? ''], RANK.idOrName);
    const listed = this.listed(id);
    // Under "Armour", people write both "light" and "light armour".
    const headings = [...spellings([scope], RANK.idOrName), ...this.listed(scope)];
    const phrases = (scope === 'field' ? [] : listed).flatMap(({ text, folded }) =>
      headings.map(({ folded: heading }) => ({
        text,
        folded: folded.endsWith(heading) ? folded.slice(0, -heading.length) : folded + heading,
        rank: RANK.phrase,
      })),
    );
    return [...given, ...listed, ...phrases];
  }
}

/** Enough to find out which game a file is for. */
export const COMMON_WORDS = new Vocabulary(COMMON);

const BY_GAME: Readonly<Record<string, Vocabulary>> = {
  tassar: new Vocabulary(COMMON, TASSAR, CONDITIONS, POWERS, BELONGINGS, RUNNING, ENDINGS, PORTRAITS),
  tristat: new Vocabulary(COMMON, TRISTAT, CONDITIONS, POWERS, BELONGINGS, RUNNING, ENDINGS, PORTRAITS),
};

export const vocabularyOf = ({ id }: Game): Vocabulary => BY_GAME[id] ?? COMMON_WORDS;

export const PLAIN_VOCABULARY = new Vocabulary({ words: PLAIN_WORDS, idOnly: '', strays: {} });

export const PLAIN = {
  boolean: PLAIN_VOCABULARY.fields(['yes', 'no']),
  nothing: PLAIN_VOCABULARY.fields(['nothing']),
  total: PLAIN_VOCABULARY.fields(['total']),
};
