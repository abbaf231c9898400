import { describe, expect, test } from 'vitest';
import { newState } from '../engine/new-state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { changedDefaults } from '../table/stored-state.ts';
import { migrated, MIGRATIONS } from './campaign/migrations.ts';
import { RELEASE_1_DEFAULTS } from './campaign/release-1-defaults.ts';
import { readCharacters } from './characters/read.ts';
import { writeCharacters } from './characters/write.ts';
import { loadScenario } from './scenario.ts';

const FIGURES = {
  tassar: 'strength: 5, speed: 5, knowledge: 5, toughness: 5',
  tristat: 'body: 5, mind: 5, soul: 5',
};

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('everyday skills in $id', (game) => {
  const column = game.id === 'tassar' ? 'attribute' : 'stat';
  const file = (row: string, skill: string) =>
    `game: ${game.id}\ntables: { skills: [${row}] }\ncast: [{ name: Ada, ${FIGURES[game.id]}, skills: { ${skill}: 2 } }]`;
  const skillsOf = ({ cast }) => Object.keys(cast[0].sheet.skills);
  const climbers = ({ skills }) => skills.filter(({ id, name }) => /climb|klättra/i.test(`${id} ${name}`));

  test('are stand-ins, and a file names them in any language', async () => {
    const { state } = await loadScenario(file('', 'Klättra'));
    expect(skillsOf(state)).toEqual(['climbing']);
    expect(climbers(state.tables)).toMatchObject([{ source: 'stand-in' }]);
  });

  test.each([
    ['{ id: own-climbing, name: Climbing }', 'climbing', 'own-climbing'],
    ['{ id: own-climbing, name: Climbing }', 'CLIMBING', 'own-climbing'],
    ['{ id: Climbing }', 'climbing', 'Climbing'],
    ['{ id: climb, name: Klättra }', 'klättra', 'climb'],
    ['{ id: climbing, name: Kiipeä }', 'climbing', 'climbing'],
  ])('give way to a file’s own %s, written %s', async (row, written, id) => {
    const { state } = await loadScenario(file(row, written));
    expect(skillsOf(state)).toEqual([id]);
    const usual = game.id === 'tassar' ? 'strength' : 'mind';
    expect(climbers(state.tables)).toMatchObject([{ id, source: 'own', [column]: usual }]);
  });

  test.each([
    { id: 'own-klättra', name: 'Klättra' },
    { id: 'climbing', name: 'Climbing trees' },
  ])('give way to $name in a campaign of release 1', (names) => {
    const own = { ...names, source: 'own', [column]: game.id === 'tassar' ? 'speed' : 'soul' };
    const { options, tables } = RELEASE_1_DEFAULTS[game.id];
    const old = { game: game.id, options, tables: { ...tables, skills: [...tables.skills, own] } };
    const now = changedDefaults(game, migrated('state', old, MIGRATIONS).changes).tables;
    expect(climbers(now)).toEqual([own]);
    expect(now.skills.map(({ id }) => id)).toContain('noticing');
  });

  test.each(['yaml', 'csv'] as const)('stay apart from a namesake through %s', async (format) => {
    const skills = [
      ...game.tables.skills!,
      { ...game.tables.skills![0], id: 'own-climbing', name: 'Climbing' },
    ];
    const sheet = game.schemas.sheet.parse({
      ...game.content.templates.weak,
      skills: { climbing: 1, 'own-climbing': 3 },
    });
    const state = newState(game, { tables: { ...game.tables, skills }, cast: [{ name: 'Ada', sheet }] });
    const text = await writeCharacters(game, state, { format, cast: state.cast, language: 'en' });
    expect((await readCharacters(game, newState(game, {}), text)).cast[0]!.sheet.skills).toEqual(
      sheet.skills,
    );
  });
});
