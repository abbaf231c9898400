// Adds the words that files accept today to the record that test/contracts/words.test.ts holds them to.
import { appendFile, readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import type { Game } from '../src/engine/game.ts';
import { pastedColumns } from '../src/files/reading/grid-layout.ts';
import { Headings } from '../src/files/reading/headings.ts';
import { Reader } from '../src/files/reading/reader.ts';
import { scenarioShape } from '../src/files/reading/scenario-shape.ts';
import { type Shape, tagsOf } from '../src/files/reading/shape.ts';
import { type Lexicon, RANK, type Term } from '../src/files/reading/lexicon.ts';
import { PLAIN, vocabularyOf } from '../src/files/reading/vocabulary.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';

/** Every place in a game's files where a word stands for an id, by its path. */
export function placesOf(game: Game): Map<string, Lexicon> {
  const vocabulary = vocabularyOf(game);
  const reader = new Reader(game, game.tables);
  const { file, parts } = scenarioShape(game);
  const places = new Map<string, Lexicon>();
  const add = (path: string, scope: string, ids: readonly unknown[]): void => {
    const known = places.get(path)?.terms.map(({ id }) => id) ?? [];
    places.set(path, vocabulary.wordsFor(scope, [...new Set([...known, ...ids.map(String)])]));
  };

  function walk(shape: Shape | false | undefined, path: string, field: string): void {
    if (!shape) return;
    for (const branch of shape.anyOf ?? []) {
      let at = path;
      for (const [tag, { enum: value = [] }] of tagsOf(branch)) {
        add(`${at}.${tag}`, tag, value);
        at += `(${value.join()})`;
      }
      walk(branch, at, field);
    }
    if (shape.enum && shape.enum.length > 1) add(path, field, shape.enum);
    if (shape.refersTo && shape.refersTo !== 'cast') places.set(path, reader.references(shape.refersTo));
    if (shape.properties) add(`${path}.*`, 'field', Object.keys(shape.properties));
    for (const [name, inner] of Object.entries(shape.properties ?? {})) walk(inner, `${path}.${name}`, name);
    walk(shape.items, path, field);
    walk(shape.propertyNames, `${path}.*`, field);
    walk(shape.additionalProperties, `${path}.each`, '');
  }

  walk(file, 'file', '');
  add('file.game', 'game', GAME_IDS);
  places.set('file.cast.side', vocabulary.sides);
  places.set('file.steps.choose.each', vocabulary.answers);
  places.set('roster.*', new Headings(parts.cast.items ?? {}, reader).all);
  for (const [table, schema] of Object.entries(game.schemas.tables)) {
    add(`pasted.${table}.*`, table, pastedColumns(schema));
    places.set(`pasted.${table}.name`, reader.references(table));
  }
  for (const [kind, lexicon] of Object.entries(PLAIN)) places.set(`any.${kind}`, lexicon);
  return places;
}

/** At this place in the game's files, each of the words stands for the id. */
export type Accepted = { game: string; path: string; id: string; words: string[] };

const RELEASED = new URL('../test/fixtures/words/release-1.txt', import.meta.url);
const SINCE = new URL('../test/contracts/words-since-release-1.txt', import.meta.url);

export async function recordedWords(): Promise<Accepted[]> {
  const texts = await Promise.all([RELEASED, SINCE].map((file) => readFile(file, 'utf8')));
  return (texts.join('\n').match(/^[^#\s].*/gm) ?? []).map((line) => {
    const [game = '', path = '', id = '', ...words] = line.split(' ');
    return { game, path, id, words };
  });
}

/** The id and the list's words that mean this term here and nothing else, folded. */
function listedFor(lexicon: Lexicon, term: Term): string[] {
  const listed = lexicon.spell(term).filter(({ rank }) => rank <= RANK.listed);
  return [...new Set(listed.map(({ folded }) => folded))].filter((word) => lexicon.find(word) === term);
}

/** One place is enough for each word, since all places draw on the same list. */
export function unrecordedWords(game: Game, recorded: readonly Accepted[]): Accepted[] {
  const own = recorded.filter((each) => each.game === game.id);
  const seen = new Set(own.flatMap(({ id, words }) => words.map((word) => `${id} ${word}`)));
  return [...placesOf(game)].flatMap(([path, lexicon]) =>
    lexicon.terms.flatMap((term) => {
      const { id } = term;
      const words = listedFor(lexicon, term).filter((word) => !seen.has(`${id} ${word}`));
      for (const word of words) seen.add(`${id} ${word}`);
      return words.length > 0 ? [{ game: game.id, path, id, words }] : [];
    }),
  );
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  const recorded = await recordedWords();
  const games = await Promise.all(GAME_IDS.map(loadGame));
  const added = games.flatMap((game) => unrecordedWords(game, recorded));
  await appendFile(
    SINCE,
    added.map(({ game, path, id, words }) => `${[game, path, id, ...words].join(' ')}\n`).join(''),
  );
}
