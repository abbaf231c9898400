import { describe, expect, test } from 'vitest';
import { playScripted } from '../../../engine/hosts/script-host.ts';
import { newState } from '../../../engine/new-state.ts';
import { seededDie } from '../../../engine/random.ts';
import { findRow } from '../../../engine/rows.ts';
import { SHARED_TABLES } from '../../../engine/shared-tables.ts';
import type { Row, State } from '../../../engine/state.ts';
import { LANGUAGES, type Text } from '../../../engine/text.ts';
import { SHARED_CATALOGUES } from '../../../files/catalogues.ts';
import { pasteIntoTable } from '../../../files/grid.ts';
import { loadScenario } from '../../../files/scenario.ts';
import { GAME_IDS, loadGame } from '../../../games/index.ts';
import { createTranslator } from '../../../text/translator.ts';
import castEn from '../../cast/messages/en.ts';
import { conditionsListing, powersListing } from '../../cast/sheet/shared-listings.ts';
import en from '../messages/en.ts';
import fi from '../messages/fi.ts';
import sv from '../messages/sv.ts';
import { lossesFrom } from './carriers.ts';
import { gridOf, tableShape, tableShapes } from './columns.ts';
import { copiedCells } from './copied.ts';
import { cellsOf, cellsThatMatter } from './edits.ts';
import { rowInWords } from './row-words.ts';

const CATALOGUES = { en, sv, fi };

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('in $id', (game) => {
  test.each(LANGUAGES)('a table that is copied in %s pastes back the same', async (language) => {
    const own = await game.messages[language]();
    const t = createTranslator(language, [...SHARED_CATALOGUES[language], CATALOGUES[language], own]);
    const state = newState(game, {});
    for (const shape of tableShapes(game).filter((each) => !gridOf(each))) {
      const { rows, warnings } = pasteIntoTable(game, state, shape.id, copiedCells(t, state.tables, shape));
      const cells = (all: readonly Row[]) => all.map((row) => [row.id, cellsOf(shape.columns, row)]);
      expect(warnings, shape.id).toEqual([]);
      expect(cells(rows)).toEqual(cells(game.tables[shape.id]!));
    }
  });
});

describe('a group’s own rows', async () => {
  const { game, state: begun } = await loadScenario(`
game: tristat
tables:
  conditions: [{ id: own-frozen, name: Frozen, noAction: true, attacks: -2, rounds: 3 }]
  powers: [{ id: own-scream, name: '=Scream', cost: 10, targets: area, radius: 2.5, condition: own-frozen }]
  items: [{ id: own-horn, name: Horn, power: own-scream }]
cast:
  - { name: Aino, body: 6, mind: 6, soul: 6, conditions: [{ condition: own-frozen, rounds: 2 }] }
  - { name: Veikko, body: 6, mind: 6, soul: 6, secretConditions: [{ condition: own-frozen }] }
  - { name: Hiisi, side: foes, body: 9, mind: 6, soul: 10, powers: [own-scream] }`);
  const sheet = game.content.templates.average;
  const state: State = {
    ...begun,
    bestiary: [{ name: 'Kalma', sheet, items: [{ name: 'Flute', count: 1, power: 'own-scream' }] }],
    encounters: [
      { name: 'Crypt', cast: [{ name: 'Guard', sheet, items: [{ kind: 'own-horn', count: 1 }] }] },
    ],
  };
  const t = createTranslator('en', [...SHARED_CATALOGUES.en, en, castEn, await game.messages.en()]);
  const told = (texts: readonly Text[]) => texts.map((text) => t.text(text)).join(' | ');
  const lossOf = (table: string, id: string) => told(lossesFrom(game, state, table, [{ id, source: 'own' }]));
  const without = (before: State, table: string, id: string) => {
    const rows = before.tables[table]!.filter((row) => row.id !== id);
    return playScripted(game, before, { do: 'set-table', table, rows }, {}, seededDie(1)).state;
  };

  test('say who has them and what points at them', () => {
    expect(lossOf('conditions', 'own-frozen')).toMatch(/on Aino and Veikko.* \| .*=Scream \(Powers\)/);
    expect(lossOf('powers', 'own-scream')).toMatch(/of Hiisi and Kalma\..* \| .*Horn \(Items\)/);
    expect(lossOf('items', 'own-horn')).toMatch(/^On the sheet of Guard\.[^|]*$/);
    expect(lossOf('items', 'rope')).toBe('');
  });

  test('a ready foe counts among those who have a power', () => {
    const foe = game.content.foes.find(({ powers }) => powers?.length)!;
    expect(lossOf('powers', foe.powers![0]!)).toContain(t.message(`foe.${foe.id}`));
  });

  test('keep their names wherever they are named, once they are deleted', () => {
    const thawed = without(state, 'conditions', 'own-frozen');
    expect(told(rowInWords({ game, state: thawed }, 'powers', thawed.tables.powers.at(-1)!))).toContain(
      '| Frozen (no longer in the table)',
    );
    const book = { game, state: without(without(thawed, 'powers', 'own-scream'), 'powers', 'gaze') };
    expect(told(rowInWords(book, 'items', book.state.tables.items.at(-1)!))).toContain(
      '| =Scream (no longer in the table)',
    );
    const [listing] = powersListing(book, { powers: ['own-scream', 'gaze'] });
    expect(told(listing!.lines.map(({ cells }) => cells[0] as Text))).toBe(
      '=Scream (no longer in the table) | Paralysing gaze (no longer in the table)',
    );
  });

  test('a sheet says how many uses are left, once some are gone', () => {
    const venom = (used: number) =>
      told(
        powersListing({ game, state }, { powers: ['venom'], status: { powersUsed: { venom: used } } })[0]!
          .lines[0]!.detail!,
      );
    expect(venom(1)).toContain(`${findRow(state.tables.powers, 'venom')!.uses - 1} of`);
    expect(venom(0)).not.toContain('left');
  });

  test('a printed sheet has the conditions that are no secret', () => {
    const [aino, veikko] = state.cast.map((each) => conditionsListing({ game, state }, each));
    expect(told(aino![0]!.lines[0]!.detail!)).toMatch(/−2 \| 2 rounds$/);
    expect(veikko).toEqual([]);
  });

  test('are copied to another campaign, and no spreadsheet runs a name', () => {
    let other = newState(game, {});
    for (const table of SHARED_TABLES) {
      const shape = tableShape(game, table);
      const cells = copiedCells(t, state.tables, shape);
      expect(cells).not.toMatch(/(^|\t)=/m);
      const { rows } = pasteIntoTable(game, other, table, cells);
      other = { ...other, tables: { ...other.tables, [table]: rows } };
      expect(rows.at(-1)).toEqual(state.tables[table].at(-1));
    }
  });

  test('leave out what was typed in a field that no longer shows', () => {
    const typed = { targets: 'one', radius: 3, range: 5, armour: true, rounds: 2 };
    expect(cellsThatMatter(tableShape(game, 'powers'), typed)).toEqual({
      targets: 'one',
      range: 5,
      armour: false,
    });
  });
});
