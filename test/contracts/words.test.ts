import { describe, expect, test } from 'vitest';
import { placesOf, recordedWords, unrecordedWords } from '../../scripts/file-words.ts';
import { LANGUAGES } from '../../src/engine/text.ts';
import { SHARED_CATALOGUES } from '../../src/files/catalogues.ts';
import { writeCharacters } from '../../src/files/characters/write.ts';
import { fold, type Term } from '../../src/files/reading/lexicon.ts';
import { Reader } from '../../src/files/reading/reader.ts';
import { vocabularyOf } from '../../src/files/reading/vocabulary.ts';
import { loadScenario } from '../../src/files/scenario.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import { exampleState } from '../open-table.ts';
import { playAt } from '../played-campaign.ts';

const recorded = await recordedWords();

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', (game) => {
  const list = `src/files/words/${game.id}.ts`;
  const vocabulary = vocabularyOf(game);
  const places = placesOf(game);
  const lexicons = [...new Set([...places].flatMap(([path, each]) => (path.startsWith('any.') ? [] : each)))];

  test('every word that a file could hold still means the same in the same place', () => {
    const own = recorded.filter((each) => each.game === game.id);
    const lost = own.flatMap(({ path, id, words }) =>
      words
        .filter((word) => places.get(path)?.find(word)?.id !== id)
        .map((word) => `${word} for ${id} at ${path}`),
    );
    expect(own.length).toBeGreaterThan(500);
    expect(lost, 'People’s files hold these. Put them back, or take away the new word that clashes').toEqual(
      [],
    );
  });

  test('new words are on record, so that they are kept too', () => {
    expect(unrecordedWords(game, recorded), 'Run `npm run words`').toEqual([]);
  });

  test('every field, step, choice and row has words in each language, or is said to need none', () => {
    const idOnly = vocabulary.ids('idOnly');
    const wordless = lexicons
      .flatMap(({ terms }) => terms.map(({ id }) => id))
      .filter((id) => !idOnly.includes(id) && LANGUAGES.some((each) => !vocabulary.wordsIn(each, id)[0]));
    expect(
      [...new Set(wordless)].map((id) => `'${id}': ['English', 'Swedish', 'Finnish'],`),
      `Add these to ${list}, or to common.ts if every game has them. An id that no screen shows goes in idOnly`,
    ).toEqual([]);
  });

  test('what a screen calls something can be written in a file', async () => {
    const tables = Object.keys(game.tables);
    const prefixes: Record<string, string[]> = {
      field: ['field', 'table', 'option', ...tables.map((table) => `column.${table}`)],
      do: ['offer'],
      dice: ['roll'],
    };
    const keysOf = ({ id, scope = '' }: Term) =>
      (prefixes[scope] ?? [scope, scope.replace(/s$/, ''), `option.${scope}`, `column.${scope}`])
        .concat(tables.map((table) => `column.${table}.${scope}`))
        .flatMap((prefix) => [`${prefix}.${id}`, `${prefix}.${id}.short`]);
    const catalogues = await Promise.all(
      LANGUAGES.map(async (language) => [...SHARED_CATALOGUES[language], await game.messages[language]()]),
    );
    const messages = catalogues
      .flat()
      .flatMap((catalogue) => Object.entries<string>(catalogue))
      .filter(([, text]) => !text.includes('{{') && !text.endsWith('.') && fold(text) !== '');
    const labels = new Map<string, string[]>();
    for (const [key, text] of messages) labels.set(key, [...(labels.get(key) ?? []), text]);
    const labelled = lexicons
      .flatMap(({ terms }) => terms)
      .filter((term) => keysOf(term).some((key) => labels.has(key)));
    expect(labelled.length).toBeGreaterThan(100);
    const refused = lexicons.flatMap((lexicon) =>
      lexicon.terms.flatMap((term) =>
        keysOf(term).flatMap((key) =>
          (labels.get(key) ?? [])
            .filter((text) => lexicon.find(text) !== term)
            .filter((text) => !LANGUAGES.some((each) => vocabulary.wordsIn(each, term.id).includes(text)))
            .map((text) => `“${text}” (${key}) to the words for ${term.id}`),
        ),
      ),
    );
    expect([...new Set(refused)], `Add these in ${list}, and keep the old words`).toEqual([]);
  });

  test('a step can give every roll and every answer', async () => {
    const rolls = Object.keys(await game.messages.en()).flatMap(
      (key) => /^roll\.([^.]+)$/.exec(key)?.[1] ?? [],
    );
    expect(rolls).toContain('attack');
    expect(vocabulary.ids('rolls'), `Add it to rolls in ${list}`).toEqual(expect.arrayContaining(rolls));

    const table = await playAt(game);
    await table.playAtRandom(60);
    const answers = (await table.campaign()).journal
      .flatMap(({ action }) => Object.values(action.answers))
      .filter((answer) => typeof answer === 'string' && !/^\d+$/.test(answer));
    expect(answers).not.toEqual([]);
    expect(vocabulary.ids('answers'), `Add it to answers in ${list}`).toEqual(
      expect.arrayContaining(answers),
    );
  });

  test.each(LANGUAGES)(
    'a roster in %s has only words of the list, however the screens are reworded',
    async (language) => {
      const state = exampleState(game);
      const labels = await game.messages[language]();
      const reworded = Object.fromEntries(Object.entries(labels).map(([key, text]) => [key, `new ${text}`]));
      const later = { ...game, messages: { ...game.messages, [language]: async () => reworded } };
      const request = { format: 'csv', cast: state.cast, language } as const;
      const [before, after] = [
        await writeCharacters(game, state, request),
        await writeCharacters(later, state, request),
      ];
      expect(after).not.toMatch(/\bnew /i);
      expect((await loadScenario(after)).state.cast).toEqual((await loadScenario(before)).state.cast);
    },
  );
});

test('a roster that says “Värja” is read whatever the screens call a rapier', async () => {
  const game = await loadGame('tassar');
  const silent = async () => ({});
  const reader = new Reader({ ...game, messages: { en: silent, sv: silent, fi: silent } }, game.tables);
  expect(reader.references('weapons').find('Värja')?.id).toBe('rapier');
});
