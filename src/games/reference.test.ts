import { describe, expect, test } from 'vitest';
import { type Reference, rulesOf } from '../engine/reference.ts';
import { GAME_IDS, loadGame } from './index.ts';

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
  const { reference } = await loadGame(game);
  const english = await reference.en();

  test.each(['sv', 'fi'] as const)('has the same rules, marks and figures in %s', async (language) => {
    const translated = await reference[language]();
    expect(outline(translated)).toEqual(outline(english));
    expect(figures(translated)).toEqual(figures(english));
  });

  test('has one entry for each rule', () => {
    const ids = rulesOf(english).map(({ id }) => id);
    expect(ids).toEqual([...new Set(ids)]);
  });
});
