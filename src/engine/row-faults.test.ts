import { describe, expect, test } from 'vitest';
import { exampleState, openTable } from '../../test/open-table.ts';
import { translatorFor } from '../files/catalogues.ts';
import { readCharacters } from '../files/characters/read.ts';
import { pasteIntoTable } from '../files/grid.ts';
import { playSteps } from '../files/play.ts';
import { BadInput, problemLine } from '../files/problem.ts';
import { loadScenario } from '../files/scenario.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { seededDie } from './random.ts';
import { faultsIn } from './row-faults.ts';
import { findRow } from './rows.ts';
import { SHARED_TABLES } from './shared-tables.ts';

const game = await loadGame('tristat');
const t = await translatorFor(game, 'en');
const state = exampleState(game);
const CAST = 'cast: [{ name: Aino, body: 6, mind: 6, soul: 6, powers: [hex] }]';

async function complaint(work: () => unknown): Promise<string> {
  try {
    await work();
    return '';
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    return error.problems.map((problem) => problemLine(t, problem)).join('\n');
  }
}

async function refusalOf(table: string, row: object): Promise<string> {
  const { send } = await openTable(game, state);
  const reply = await send({ type: 'act', command: { do: 'set-table', table, rows: [row] } });
  return reply.ok ? '' : t.text(reply.reason);
}

test.each(GAME_IDS)('the rows that %s comes with make sense', async (id) => {
  const { tables } = await loadGame(id);
  expect(SHARED_TABLES.flatMap((table) => tables[table].flatMap((row) => faultsIn(table, row)))).toEqual([]);
});

describe.each([
  [{ condition: 'blinded', rounds: 2, minutes: 5 }, 'minutes', 'Minutes', 'rounds or minutes, not both'],
  [{ radius: 3 }, 'radius', 'Radius (m)', 'Only an area'],
  [{ rounds: 2 }, 'rounds', 'Rounds', 'it has none'],
  [{ damage: 'lots' }, 'damage', 'Damage', 'dice like'],
  [{ condition: 'petrified' }, 'condition', 'Condition', 'etrified'],
  [{ cost: -1 }, 'cost', 'Cost (EP)', /can’t hold that|-1 is too little/],
])('a power with %o', (cells, column, label, reason) => {
  const row = { id: 'hex', name: 'Hex', ...cells };

  test('is refused by the table, which names the cell', async () => {
    const told = await refusalOf('powers', row);
    expect(told).toContain(`Hex, “${label}”: `);
    expect(told).toMatch(reason);
  });

  test('is refused in pasted cells', async () => {
    const text = [`name\t${Object.keys(cells).join('\t')}`, `Hex\t${Object.values(cells).join('\t')}`];
    const told = await complaint(() => pasteIntoTable(game, state, 'powers', text.join('\n')));
    expect(told).toContain(`2, “${column}”: `);
    expect(told).toMatch(reason);
  });

  test('is refused in a file’s tables and in its steps', async () => {
    const written = JSON.stringify(row);
    const told = await complaint(() =>
      loadScenario(`game: tristat\ntables:\n  powers: [${written}]\n${CAST}`),
    );
    expect(told).toContain(`3, “${column}”: `);
    expect(told).toMatch(reason);
    const step = `steps:\n  - { do: set-table, table: powers, rows: [${written}] }`;
    const scenario = await loadScenario(`game: tristat\n${CAST.replace('hex', 'wail')}\n${step}`);
    expect((await complaint(() => playSteps(scenario, seededDie(1)))).toLowerCase()).toContain(`“${column}`);
  });
});

test('a power may do nothing, and an item’s power must exist', async () => {
  expect(await refusalOf('powers', { id: 'pose' })).toBe('');
  expect(await refusalOf('items', { id: 'rope', power: 'own-flight' })).toBe(
    'Rope, “Power”: There is no “Flight” in its table.',
  );
});

test('pasted cells with no headings are named by their place', async () => {
  expect(await complaint(() => pasteIntoTable(game, state, 'items', 'Wand\t5\t-\tzap'))).toContain('D1');
});

test('a change replaces the cells that it contradicts', async () => {
  const { rows } = pasteIntoTable(game, state, 'powers', 'name\ttargets\nFlash\tone');
  expect(findRow(rows, 'flash')).not.toHaveProperty('radius');
  const scenario = await loadScenario(
    `game: tristat\ntables: { conditions: [{ id: blinded, minutes: 5 }], powers: [{ id: hex }] }\n${CAST}`,
  );
  const blinded = findRow(scenario.state.tables.conditions, 'blinded');
  expect([blinded?.rounds, blinded?.minutes]).toEqual([undefined, 5]);
});

test('a power whose condition was deleted can still be changed, and brought to another campaign', async () => {
  const file = `game: tristat\nremoved: { conditions: [own-chill] }\ntables: { powers: [{ id: hex, condition: own-chill, rounds: 2 }] }\n${CAST}`;
  const home = await openTable(game, (await loadScenario(file)).state);
  const rows = home.view().state.tables.powers.map((row) => ({ ...row, uses: 2 }));
  expect(await home.send({ type: 'act', command: { do: 'set-table', table: 'powers', rows } })).toEqual({
    ok: true,
  });

  const away = await openTable(game, state);
  const [command] = (await readCharacters(game, state, file)).setup;
  expect(await away.send({ type: 'act', command: command! })).toEqual({ ok: true });
  expect(findRow(away.view().state.tables.powers, 'hex')).not.toHaveProperty('condition');
});
