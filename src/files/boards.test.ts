import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { parse } from 'yaml';
import { rollunder } from '../../test/command-line.ts';
import { newState } from '../engine/new-state.ts';
import { loadGame } from '../games/index.ts';
import { loadScenario as load, type RollunderError } from '../index.ts';
import { readCharacters } from './characters/read.ts';
import { writeCharacters } from './characters/write.ts';
import { loadScenario } from './scenario.ts';

const MANUAL = /```yaml\n(game: tassar\nboard:[^`]*)```/.exec(
  readFileSync('docs/files-and-cli.md', 'utf8'),
)![1]!;

const SHEET = 'strength: 6, speed: 7, knowledge: 4, toughness: 6';

const SCENE = `game: tassar
board:
  width: 40
  height: 30
  walls: [[[5, 0], [5, 12]]]
  veils: [[[20, 0], [40, 0], [40, 30], [20, 30]]]
cast:
  - { name: Vide, weapons: [sling], ${SHEET},
      at: [2, 3] }
  - { name: Veiled, side: foes, at: [25, 5], ${SHEET} }
  - { name: Lurker, side: foes, hidden: true, at: [25, 9], ${SHEET} }
  - { name: Rat, side: foes, at: [8, 3], ${SHEET} }
  - { name: Absent, ${SHEET} }
`;

async function played(source: string | object) {
  const scenario = await load(source, { seed: 1 });
  scenario.play();
  return scenario;
}

const positions = async (source: string | object) => (await played(source)).cast.map(({ at }) => at?.join());

const problemsOf = (text: string) =>
  played(text).then(
    () => [],
    (error: RollunderError) => error.problems,
  );

test('board/move: the manual’s scenario plays, in YAML and as JSON', async () => {
  expect(await positions(MANUAL)).toEqual(['12,14', '21,5', '22,9']);
  expect(await positions(JSON.stringify(parse(MANUAL), null, 2))).toEqual(['12,14', '21,5', '22,9']);
});

test('board/optional: only those with a position have one in the report', async () => {
  expect((await played(SCENE)).cast.map((each) => 'at' in each)).toEqual([true, true, true, true, false]);
});

test.each([
  [
    'spelplan',
    'bredd',
    'höjd',
    'väggar',
    'dörrar',
    'linje',
    'öppen',
    'skydd',
    'vatten',
    'område',
    'ström',
  ].concat(['position', 'placera', 'till']),
  [
    'pelilauta',
    'leveys',
    'korkeus',
    'seinät',
    'ovet',
    'viiva',
    'auki',
    'suoja',
    'vesi',
    'alue',
    'virta',
  ].concat(['sijainti', 'aseta', 'minne']),
])('a board may be a %s', async (...words) => {
  const ids = 'board width height walls doors line open cover water area current at place to'.split(' ');
  const translated = (text: string) => text.replaceAll(/\w+/g, (id) => words[ids.indexOf(id)] ?? id);
  for (const text of [MANUAL, readFileSync('examples/tristat-warehouse.yaml', 'utf8')]) {
    expect((await loadScenario(translated(text))).state.board).toEqual(
      (await loadScenario(text)).state.board,
    );
    expect(await positions(translated(text))).toEqual(await positions(text));
  }
});

test.each([
  ['[2.5,3]', '2.5,3'],
  ['["2,5", 3]', '2.5,3'],
  ['"2,5; 3,5"', '2.5,3.5'],
  ['"2,5 3"', '2.5,3'],
  ['"2, 3,5"', '2,3.5'],
  ['2,3', '2,3'],
])('the point %s is read', async (written, meant) => {
  expect((await positions(SCENE.replace('[2, 3]', written)))[0]).toBe(meant);
});

test.each([
  ['[2, 3]', '[2]', 9, 'A point belongs here'],
  ['[2, 3]', '[2,5, 3]', 9, 'A decimal comma needs quotes'],
  ['[2, 3]', '[2, null, 3]', 9, 'A point belongs here'],
  ['[2, 3]', '[left, 3]', 9, '“left” is not a number.'],
  ['[2, 3]', '["1,500", 3]', 9, 'may be a decimal or thousands'],
  ['[2, 3]', '[41, 3]', 9, '[41, 3] is off the board, which is 40 by 30.'],
  ['[[[5, 0], [5, 12]]]', '[[5, 0], [5, 12]]', 5, 'A list of at least 2 points'],
  ['[[[5, 0], [5, 12]]]', '[[[5, 0], null, [5, 12]]]', 5, 'A point belongs here'],
  [', [40, 30], [20, 30]', '', 6, 'A list of at least 3 points'],
  ['width: 40', 'width: 1001', 3, 'the most is 1,000'],
  ['width: 40', 'picture: cellar.png', 3, 'There is no field “picture”'],
  [/board:.*?(cast:.*?\] \}\n).*/s, '$1', 4, 'A position needs a board.'],
  [/$/, 'steps:\n  - { do: place, who: Vide, at: [2] }', 15, 'A point belongs here'],
  [/$/, 'steps:\n  - { do: move, by: Vide, to: [2, 31] }', 15, 'is off the board'],
  [/$/, 'steps:\n  - { do: move, by: Absent, to: [2, 9] }', 15, 'Absent is not on the board.'],
])('%s as %j is one problem, on line %i', async (right, wrong, line, cause) => {
  expect(await problemsOf(SCENE.replace(right, wrong))).toMatchObject([
    { line, message: expect.stringContaining(cause) },
  ]);
});

test('board/sight: a barred step names its rule', async () => {
  const problems = await problemsOf(`${SCENE}steps:\n  - { do: attack, by: Vide, target: Rat }`);
  expect(problems).toMatchObject([{ line: 15, rule: 'board/sight' }]);
});

test('a board’s own limits are met before the file’s', async () => {
  const wall = Array.from({ length: 10_001 }, () => '[1,1]').join();
  expect(await problemsOf(SCENE.replace('[5, 0]', wall))).toMatchObject([
    { line: 2, message: expect.stringContaining('at most 10,000 wall pieces, and this would have 10,001') },
  ]);
});

test('steps lay out, redraw and put away a board, and work its doors', async () => {
  const scenario = await load(`${SCENE}steps:
  - { do: edit-board, erase: { walls: [[[5, 0], [5, 12]]] }, add: { doors: [{ line: [[3, 2], [3, 4]] }] } }
  - { do: door, by: Vide }
  - { do: attack, by: Vide, target: Rat }
  - { do: set-board, board: { width: 5, height: 5 } }
  - { do: set-board, board: null }`);
  const placed = () => scenario.cast.flatMap(({ name, at }) => (at ? name : []));
  expect(scenario.play({ steps: 4 }).map(({ key }) => key)).toContain('event.door-opened');
  expect(placed()).toEqual(['Vide']);
  scenario.play();
  expect(placed()).toEqual([]);
});

test('those who stand near a point give way to someone listed later', async () => {
  const rats = SCENE.replace('name: Rat,', 'name: Rat, count: 2,');
  const taken = (await positions(rats))[4];
  const [first, second, later] = (await positions(rats.replace('Absent,', `Late, at: [${taken}],`))).slice(3);
  expect([first, later]).toEqual(['8,3', taken]);
  expect([undefined, first, later]).not.toContain(second);
});

test('board/water: who starts in a current is swimming, and a passenger starts with the carrier', async () => {
  const { state } = await loadScenario(
    SCENE.replace(
      'veils:',
      'water: [{ area: [[0, 0], [4, 0], [4, 9], [0, 9]], current: true }]\n  veils:',
    ).replace('Absent,', 'Rider, side: foes, carrier: Veiled,'),
  );
  expect(state.cast[0]).toMatchObject({ status: { water: 'struggling' } });
  expect(state.cast[4]).toMatchObject({ at: [25, 5], hidden: true });
});

test('a roster’s own “Position” column is still left out with a warning', async () => {
  const { warnings } = await loadScenario('Name,STY,SNA,KUN,TÅL,Position\nVide,5,5,5,5,Captain');
  expect(warnings).toMatchObject([{ field: 'Position', reason: 'problem.column-skipped' }]);
});

describe('to another campaign', async () => {
  const game = await loadGame('tassar');
  const { state } = await loadScenario(SCENE);
  const { cast } = state;
  const board = { ...state.board!, picture: 'a'.repeat(64) };

  test.each(['yaml', 'json', 'csv'] as const)(
    'board/veil: characters go in %s with no position, and hidden only by the GM',
    async (format) => {
      expect(cast.map(({ hidden }) => hidden)).toEqual([false, true, true, false, false]);
      const file = await writeCharacters(game, state, { format, cast, language: 'en' });
      const read = await readCharacters(game, newState(game), file);
      expect(read.cast.filter(({ hidden }) => hidden).map(({ name }) => name)).toEqual(['Lurker']);
      expect(read.cast.filter((each) => 'at' in each || 'underVeil' in each)).toEqual([]);
    },
  );

  test.each(['yaml', 'json'] as const)(
    'an encounter in %s brings its board, but no picture',
    async (format) => {
      const file = await writeCharacters(game, state, { format, cast, board, language: 'en' });
      const read = await readCharacters(game, newState(game), file);
      expect(read.cast.filter(({ at }) => at)).toEqual([]);
      expect(newState(game, read.onBoard)).toMatchObject({ cast });
      expect(read.onBoard!.board).toEqual(state.board);
    },
  );

  test('an encounter in a roster has neither board nor positions', async () => {
    const write = (extra: object) =>
      writeCharacters(game, state, { format: 'csv', cast, language: 'en', ...extra });
    expect(await write({ board })).toBe(await write({}));
  });
});

describe('the examples', () => {
  const printed = async (...args: string[]) => JSON.parse((await rollunder(...args, '--json')).out);

  test('board/cover: the archer steps out, and shoots at a rat behind the branch', async () => {
    const { cast, log } = await printed('run', 'examples/tassar-stream.yaml', '--seed', '1');
    expect(cast[0].at).toEqual([9, 9]);
    expect(JSON.stringify(log.filter(({ step }) => step === 3))).toContain('half in cover');
  });

  test('board/area: the odds of the grenade spare the one behind the wall', async () => {
    const { cast } = await printed('odds', 'examples/tristat-warehouse.yaml');
    expect(cast.filter(({ down }) => down !== '0').map(({ name }) => name)).toEqual([
      'Smuggler 1',
      'Smuggler 2',
      'Smuggler 3',
    ]);
  });
});

test('board/sight: a simulation has nobody fight through a wall', async () => {
  const fight = async (walls: string) => {
    const scenario = await load(`game: tassar
board: { width: 10, height: 10, walls: ${walls} }
cast:
  - { name: Vide, at: [2, 3], weapons: [sword], ${SHEET} }
  - { name: Rat, side: foes, at: [8, 3], weapons: [sword], ${SHEET} }`);
    return (await scenario.simulate({ fights: 2, seed: 1 })).draws;
  };
  expect([await fight('[]'), await fight('[[[5, 0], [5, 10]]]')]).toEqual([0, 2]);
});
