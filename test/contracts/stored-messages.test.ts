import { describe, expect, test } from 'vitest';
import { version } from '../../package.json';
import { rulesOf } from '../../src/engine/reference.ts';
import { LANGUAGES } from '../../src/engine/text.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import { strictTranslators } from '../translators.ts';
import { RELEASES, storedBy } from './stored-messages.ts';

test('this version lists the keys and rules that it is the first to store, in stored-messages/', () => {
  expect(RELEASES).toContain(version);
});

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('old logs of $id', async (game) => {
  const { messages, rules } = storedBy(RELEASES, game.id);

  // A wording that needs another value takes a new key, and the old key stays.
  test.each(await strictTranslators(game))('read in $language, with only the values that they have', (t) => {
    const faults = messages.flatMap(([key, values]) => {
      try {
        for (const count of [1, 2]) t.message(key, Object.fromEntries(values.map((name) => [name, count])));
        return [];
      } catch (error) {
        return (error as Error).message;
      }
    });
    expect(faults).toEqual([]);
  });

  test.each(LANGUAGES)('find the rules that they cite in the reference, in %s', async (language) => {
    const known = new Set<string>(rulesOf(await game.reference[language]()).map(({ id }) => id));
    expect(rules.filter((id) => !known.has(id))).toEqual([]);
  });
});
