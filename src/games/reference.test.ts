import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { type Reference, rulesOf } from '../engine/reference.ts';
import { GAME_IDS } from './index.ts';
import { loadReference } from './reference.ts';

const sourcesOf = (game: string) =>
  readdirSync(`src/games/${game}`, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.ts') && !path.startsWith('reference'))
    .map((path) => readFileSync(`src/games/${game}/${path}`, 'utf8'));

const outline = ({ groups }: Reference) =>
  groups.map(({ rules }) =>
    rules.map(({ id, statements, example, gist }) => ({
      id,
      marks: statements.map(({ source }) => source),
      example: example !== undefined,
      gist: gist !== undefined,
    })),
  );

/** Every modifier and multiplier that a rule names, such as "−2" or "×3". */
const figures = (reference: Reference) =>
  rulesOf(reference).map(({ id, statements, gist }) => {
    const text = [...statements.map((statement) => statement.text), gist].join(' ');
    return [id, ...[...new Set(text.match(/[−+×]\d+/g))].toSorted()];
  });

describe.each(GAME_IDS)('the reference of %s', async (game) => {
  const english = await loadReference(game, 'en');

  test.each(['sv', 'fi'] as const)('has the same rules, marks and figures in %s', async (language) => {
    const translated = await loadReference(game, language);
    expect(outline(translated)).toEqual(outline(english));
    expect(figures(translated)).toEqual(figures(english));
  });

  test('has an entry, and only one, for each rule that the game names', () => {
    const named = new Set<string>(
      sourcesOf(game)
        .join()
        .match(new RegExp(`(?<=')${game}/[a-z-]+(?=')`, 'g')),
    );
    const ids = rulesOf(english).map(({ id }) => id);
    expect(ids.filter((id) => named.has(id)).toSorted()).toEqual([...named].toSorted());
    expect(named.size).toBeGreaterThan(ids.length / 2);
  });
});
