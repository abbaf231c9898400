import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { exampleState } from '../../test/open-table.ts';
import { playAt } from '../../test/played-campaign.ts';
import type { Game } from '../engine/game.ts';
import type { Row } from '../engine/state.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { changedRows, rowChanges } from './row-changes.ts';
import { storedForm, wholeState } from './stored-state.ts';

const asJson = <T>(value: T): T => JSON.parse(JSON.stringify(value));

test('any table comes back from its changes to any other, in its order', () => {
  const row = fc.record(
    { id: fc.constantFrom('a', 'b', 'c', 'd', '2', '1'), reach: fc.nat(1), tags: fc.array(fc.nat(1)) },
    { requiredKeys: ['id'], noNullPrototype: true },
  );
  const table = fc.uniqueArray(row, { selector: ({ id }) => id }) as fc.Arbitrary<unknown[]>;
  fc.assert(
    fc.property(table as fc.Arbitrary<Row[]>, table as fc.Arbitrary<Row[]>, (ours, theirs) => {
      expect(changedRows(ours, asJson(rowChanges(ours, theirs)))).toEqual(theirs);
    }),
    { seed: 1, numRuns: 1000 },
  );
});

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', (game) => {
  const weapons = game.tables['weapons']!;
  const [first, second, third] = weapons as [Row, Row, Row];
  const state = exampleState(game);

  test('a campaign that has changed nothing stores no table and no option', () => {
    expect(storedForm(game, state).changes).toEqual({ tables: {}, options: {} });
  });

  test('a corrected row, a new row and a new default reach it, and the group’s changes stay', () => {
    const [kept, chosen] = game.options as [Game['options'][number], Game['options'][number]];
    const own = { ...first, id: 'own-stick', name: 'Stick', source: 'own' } as const;
    const stored = storedForm(game, {
      ...state,
      tables: { ...state.tables, weapons: [{ ...first, name: 'Theirs' }, own, ...weapons.slice(2)] },
      options: { ...state.options, [chosen.id]: chosen.choices[1]! },
    });
    const corrected = [first, second, third].map((each) => ({ ...each, source: 'stand-in' }) as const);
    const later = {
      ...game,
      tables: { ...game.tables, weapons: [...corrected, { ...first, id: 'new' }, ...weapons.slice(3)] },
      options: game.options.map((each) =>
        each === kept ? { ...each, choices: each.choices.toReversed() } : each,
      ),
    } as Game;
    const { tables, options } = wholeState(later, asJson(stored));
    expect(tables['weapons']!.slice(0, 4)).toEqual([
      { ...corrected[0], name: 'Theirs' },
      own,
      corrected[2],
      { ...first, id: 'new' },
    ]);
    expect([options[kept.id], options[chosen.id]]).toEqual([kept.choices.at(-1), chosen.choices[1]]);
  });

  test('in a table of 500 rows, a changed cell, a moved row or a deleted one journals under 2 kB', async () => {
    const own = Array.from({ length: 500 - weapons.length }, (_, at) => ({
      ...first,
      id: `own-${at}`,
      name: `Own ${at}`,
      source: 'own',
    }));
    const table = await playAt(game);
    const edited = own.with(200, { ...own[200]!, name: 'Renamed' });
    const moved = [edited.at(-1)!, ...edited.slice(0, -1)];
    const versions = [own, edited, moved, moved.slice(1)].map((rows) => [...weapons, ...rows]);
    for (const rows of versions) await table.act({ do: 'set-table', table: 'weapons', rows });
    const [, ...entries] = (await table.campaign()).journal;
    expect(entries[0]!.redo).toEqual([
      { op: 'replace', path: '/changes/tables/weapons/own-200/cells/name', value: 'Renamed' },
    ]);
    for (const entry of entries) expect(JSON.stringify(entry).length).toBeLessThan(2000);
    for (const rows of versions.toReversed()) {
      expect(table.view().state.tables['weapons']).toEqual(rows);
      await table.send({ type: 'undo' });
    }
  });
});
