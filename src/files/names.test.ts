import { describe, expect, test } from 'vitest';
import { newState } from '../engine/new-state.ts';
import { namesOf } from '../engine/recruit.ts';
import { schemasOf } from '../engine/schemas.ts';
import { LANGUAGES } from '../engine/text.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { stageFor } from '../../test/stage.ts';
import { readCharacters } from './characters/read.ts';
import { writeCharacters } from './characters/write.ts';
import { mentionsCast, shapeOf } from './reading/shape.ts';
import { vocabularyOf } from './reading/vocabulary.ts';
import { loadScenario } from './scenario.ts';

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', async (game) => {
  const stage = await stageFor(game);
  const sheet = game.content.templates.average;
  const state = newState(game);

  test.each(['yaml', 'json', 'csv'] as const)(
    'names with numbers come back from %s as they were',
    async (format) => {
      const names = ['Agent 47', 'Agent', 'Rat 1', 'Rat 2', 'Rat'];
      const cast = names.map((name) => ({ name, sheet }));
      const file = await writeCharacters(game, state, { format, cast, language: 'en' });
      expect(namesOf((await loadScenario(file)).state.cast)).toEqual(names);
      const imported = await readCharacters(game, state, file);
      expect(namesOf(stage({}).play({ do: 'add', cast: imported.cast }).state.cast)).toEqual(names);
    },
  );

  test('one more after a counted three is the fourth', async () => {
    const cast = [3, 1].map((count) => ({ name: 'Rat', count, ...sheet }));
    expect((await loadScenario({ game: game.id, cast })).state.cast.at(-1)?.name).toBe('Rat 4');
  });

  test.each(LANGUAGES)('every column that a roster can have has a heading in %s', (language) => {
    const { id: _, ...columns } = shapeOf(schemasOf(game).recruit).properties ?? {};
    const wordless = Object.keys(columns).filter(
      (field) => !mentionsCast(columns[field]) && !vocabularyOf(game).wordsIn(language, field)[0],
    );
    expect(wordless).toEqual([]);
  });
});

test('a Swedish roster has Swedish for the last weapon, and for who rolls', async () => {
  const game = await loadGame('tassar');
  const sheet = game.content.templates.average;
  const cast = [{ name: 'Vide', rolls: 'app' as const, sheet, status: { lastWeapon: 'sword' } }];
  const file = await writeCharacters(game, newState(game), { format: 'csv', cast, language: 'sv' });
  expect(file).toContain(';Senaste vapen');
  expect(file).toContain(';Appen;');
});
