import { describe, expect, test } from 'vitest';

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

test('no two catalogues outside the games claim one key', () => {
  const keys = folders
    .filter((folder) => !/\/games\/\w+\/messages$/.test(folder))
    .flatMap((folder) => Object.keys(catalogues[`${folder}/en.ts`]!));
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
});
