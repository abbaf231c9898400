import { expect, test } from 'vitest';
import { strictTranslators } from '../../test/translators.ts';
import { schemaOfCommand } from '../engine/authority.ts';
import { rowFields } from '../engine/schema-parts.ts';
import { GAME_IDS, loadGame } from './index.ts';

// These keys are put together from data with `keyFor`, so the compiler can't check them.
test.each(GAME_IDS)(
  'in %s every field, table, row, column, option and ready foe has its name',
  async (id) => {
    const game = await loadGame(id);
    const [english] = await strictTranslators(game);
    const { sheet, tables } = game.schemas;
    const keys = [
      ...Object.keys(sheet.shape).map((field) => `field.${field}`),
      ...Object.keys(schemaOfCommand(game, 'set-status')!.shape)
        .filter((field) => !['do', 'who'].includes(field))
        .map((field) => `${id === 'tassar' ? 'field' : 'set'}.${field}`),
      ...Object.entries(game.tables).flatMap(([table, rows]) => [
        `table.${table}`,
        ...rows.filter(({ name }) => name === undefined).map((row) => `${table}.${row.id}`),
      ]),
      ...Object.entries(tables).flatMap(([table, row]) =>
        Object.keys(row.shape)
          .filter((column) => !(column in rowFields))
          .map((column) => `column.${table}.${column}`),
      ),
      ...game.options.flatMap((option) => [
        `option.${option.id}`,
        ...option.choices.flatMap((choice) =>
          ['', '.explained'].map((end) => `option.${option.id}.${choice}${end}`),
        ),
      ]),
      ...game.content.foes.flatMap((foe) => [`foe.${foe.id}`, `foe.${foe.id}.about`]),
    ];
    expect(keys.filter((key) => !english!.has(key))).toEqual([]);
  },
);
