import { describe, expect, test } from 'vitest';
import { catalogueIn, joinCatalogues, LANGUAGES, type Wordings } from '../src/engine/text.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { createTranslator } from '../src/text/translator.ts';

const catalogues = import.meta.glob<Record<string, string>>('../src/**/messages/{en,sv,fi}.ts', {
  eager: true,
  import: 'default',
});
const folders = Object.keys(catalogues).flatMap((path) => (path.endsWith('/en.ts') ? path.slice(0, -6) : []));

const valuesIn = (catalogue: Record<string, string> = {}) =>
  Object.fromEntries(
    Object.entries(catalogue).map(([key, text]) => {
      const names = [...text.matchAll(/\{\{(\w+)\}\}/g)].map(([, name]) => name!);
      // A singular may spell out "one" instead of the count.
      return [
        key,
        [...new Set(names)].filter((name) => name !== 'count' || !key.endsWith('_one')).toSorted(),
      ];
    }),
  );

describe.each(folders)('%s', (folder) => {
  test.each(['sv', 'fi'])('%s has every English message, with the same values', (language) => {
    expect(valuesIn(catalogues[`${folder}/${language}.ts`])).toEqual(valuesIn(catalogues[`${folder}/en.ts`]));
  });
});

const fetchedLater = import.meta.glob<Wordings>('../src/web/**/wordings.ts', {
  eager: true,
  import: 'default',
});

test.each(Object.entries(fetchedLater))(
  '%s has the same values in each language, and keys of its own',
  async (_, wordings) => {
    const [en, sv, fi] = LANGUAGES.map((language) => catalogueIn(language, [wordings]));
    expect([valuesIn(sv), valuesIn(fi)]).toEqual([valuesIn(en), valuesIn(en)]);
    const shared = folders.map((folder) => catalogues[`${folder}/en.ts`]!);
    for (const { messages } of await Promise.all(GAME_IDS.map(loadGame))) {
      const all = [...shared, await messages.en(), en!];
      expect(() => joinCatalogues(all)).not.toThrow();
    }
  },
);

describe.each(GAME_IDS)('%s', async (id) => {
  const { messages } = await loadGame(id);

  test.each(['sv', 'fi'] as const)('%s has the same values as English', async (language) => {
    expect(valuesIn(await messages[language]())).toEqual(valuesIn(await messages.en()));
  });

  test('no two catalogues claim one key, and that would be an error', async () => {
    const all = [await messages.en(), ...folders.map((folder) => catalogues[`${folder}/en.ts`]!)];
    expect(() => createTranslator('en', all)).not.toThrow();
    expect(() => createTranslator('en', [...all, { 'play.sheet': 'Again' }])).toThrow('"play.sheet"');
  });
});

test.each([
  ['tassar', 'Plus gör det lättare'],
  ['tristat', 'Plus gör det svårare'],
] as const)('%s says in plain Swedish which way a modifier goes', async (id, text) => {
  expect((await (await loadGame(id)).messages.sv())['modifier.sign']).toContain(text);
});
