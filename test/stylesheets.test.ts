import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

// A screen's styles are fetched with it and then stay, so a shared name restyles another screen only after a visit.
test('no two stylesheets define the same class', () => {
  const sheets = readdirSync('src/web', { recursive: true, encoding: 'utf8' }).filter((path) =>
    path.endsWith('.css'),
  );
  const defined = sheets.flatMap((path) => [
    ...new Set(readFileSync(`src/web/${path}`, 'utf8').match(/(?<!,\n)^\.[\w-]+(?= \{$)/gm)),
  ]);
  expect(defined.length).toBeGreaterThan(100);
  expect(defined.filter((name, at) => defined.indexOf(name) !== at)).toEqual([]);
});
