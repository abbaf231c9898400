import { describe, expect, test } from 'vitest';
import { exampleState } from '../../test/open-table.ts';
import { playAt } from '../../test/played-campaign.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { Recruit, State } from '../engine/state.ts';
import { LANGUAGES } from '../engine/text.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { detached } from './characters/detached.ts';
import { readCharacters } from './characters/read.ts';
import { type CharacterFormat, writeCharacters } from './characters/write.ts';

const games = await Promise.all(GAME_IDS.map(loadGame));
const WAYS = [
  ['yaml', 'en'] as const,
  ['json', 'en'] as const,
  ...LANGUAGES.map((language) => ['csv', language] as const),
];
const AWKWARD = ['=1+1', '<b>', "'=2", '-', '@home', '007', 'No', 'null', 'a, "b"; c', '# 1', '[x]', 'Total'];

const seated = (game: Game, { tables }: State, cast: readonly Recruit[]) =>
  newState(game, { tables, cast }).cast;

async function thereAndBack(
  game: Game,
  state: State,
  cast: readonly Recruit[],
  format: CharacterFormat,
  language: (typeof LANGUAGES)[number],
) {
  const read = await readCharacters(
    game,
    state,
    await writeCharacters(game, state, { format, cast, language }),
  );
  return {
    back: { cast: seated(game, state, read.cast), warnings: read.warnings },
    sent: {
      cast: seated(
        game,
        state,
        cast.map((each) => detached(game, each)),
      ),
      warnings: [],
    },
  };
}

describe.each(games)('$id', async (game) => {
  const table = await playAt(game);
  await table.playAtRandom(40);
  const { state } = table.view();

  test('no field of a character has two meanings in a file', () => {
    const fields = [
      schemasOf(game).recruit as typeof game.schemas.sheet,
      game.schemas.sheet,
      game.schemas.status,
    ].flatMap(({ shape }) => Object.keys(shape));
    expect(new Set(fields).size).toBe(fields.length);
  });

  test.each(WAYS)('battered heroes and every ready foe come back from %s in %s', async (format, language) => {
    const foes = game.content.foes.map(({ id, ...foe }) => ({ ...foe, name: id, side: 'foes', count: 2 }));
    const { back, sent } = await thereAndBack(game, state, [...state.cast, ...foes], format, language);
    expect(back).toEqual(sent);
  });

  test.each(WAYS)('awkward names and notes stay text in %s in %s', async (format, language) => {
    const cast = AWKWARD.map((name) => ({
      name,
      notes: `${name}\nsecond: line`,
      sheet: game.content.templates.average,
    }));
    const { back, sent } = await thereAndBack(game, exampleState(game), cast, format, language);
    expect(back).toEqual(sent);
  });

  test('no cell of a CSV file is a formula', async () => {
    const cast = AWKWARD.map((name) => ({
      name,
      notes: ` ${name}`,
      side: name,
      sheet: game.content.templates.weak,
    }));
    const csv = await writeCharacters(game, exampleState(game), { format: 'csv', cast, language: 'en' });
    expect(csv).toContain("'=1+1");
    expect(csv).not.toMatch(/(^|,)"?\s*[=+@-]\D/m);
  });
});

describe('a group’s own rows', async () => {
  const game = await loadGame('tassar');
  const withThorn = (attackValue: number) =>
    newState(game, {
      tables: schemasOf(game).tables.parse({
        ...game.tables,
        weapons: [
          ...game.tables['weapons']!,
          { id: 'thorn', name: 'Rose thorn', attackValue },
          { id: 'pin' },
        ],
      }) as State['tables'],
    });
  const cast = [
    { name: 'Vide', sheet: { ...game.content.templates.average, weapons: ['thorn', 'long-gone'] } },
  ];
  const file = await writeCharacters(game, withThorn(3), {
    format: 'yaml',
    cast,
    name: 'Thicket',
    language: 'en',
  });

  test('travel with those who use them, and a removed one is no obstacle', async () => {
    const table = await playAt(game, newState(game));
    const read = await readCharacters(game, table.view().state, file);
    for (const command of [...read.setup, { do: 'add', cast: read.cast }]) await table.act(command);
    const { state } = table.view();
    expect(read.name).toBe('Thicket');
    expect(state.tables['weapons']!.slice(game.tables['weapons']!.length)).toMatchObject([
      { name: 'Rose thorn', attackValue: 3 },
    ]);
    expect(state.cast).toMatchObject(cast);
  });

  test('never overwrite the campaign’s', async () => {
    const read = await readCharacters(game, withThorn(9), file);
    expect(read.setup).toEqual([]);
    expect(read.warnings).toMatchObject([{ reason: { key: 'problem.row-kept' } }]);
  });

  test('are known by name in a roster', async () => {
    const read = await readCharacters(
      game,
      withThorn(3),
      'name,STY,SNA,KUN,TÅL,weapon\nVide,5,5,5,5,rose thorn',
    );
    expect(read.cast).toMatchObject([{ sheet: { weapons: ['thorn'] } }]);
  });
});
