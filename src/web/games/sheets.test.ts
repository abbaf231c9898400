import { describe, expect, test } from 'vitest';
import { stageFor } from '../../../test/stage.ts';
import { newState } from '../../engine/new-state.ts';
import type { Catalogue } from '../../engine/text.ts';
import { LANGUAGES } from '../../engine/text.ts';
import { SHARED_CATALOGUES } from '../../files/catalogues.ts';
import { GAME_IDS, loadGame } from '../../games/index.ts';
import { createTranslator } from '../../text/translator.ts';
import type { Layout } from '../cast/sheet/layout.ts';
import type { SheetKit } from './kit.ts';

const catalogues = import.meta.glob<Catalogue>('../**/messages/{en,sv,fi}.ts', {
  eager: true,
  import: 'default',
});
const layouts = import.meta.glob<SheetKit['layout']>('./*/sheet/layout.ts', {
  eager: true,
  import: 'layout',
});

const textsOf = ({ tagline, gear, attributes, derived, track, columns }: Layout) =>
  [
    ...tagline,
    ...gear,
    ...[...attributes, ...derived].flatMap(({ field, value }) => [
      `field.${field}`,
      `field.${field}.short`,
      value,
    ]),
    track?.title,
    ...columns
      .flat()
      .flatMap((block) =>
        'lines' in block
          ? [
              block.title,
              block.footnote,
              ...block.columns,
              ...block.lines.flatMap(({ cells, detail = [] }) => [...cells, ...detail]),
            ]
          : [block.title],
      ),
  ].filter((cell) => cell !== undefined && typeof cell !== 'number');

describe.each(GAME_IDS)('%s', (id) => {
  const layout = layouts[`./${id}/sheet/layout.ts`]!;

  async function wording(language: (typeof LANGUAGES)[number], emptied: boolean) {
    const game = await loadGame(id);
    const web = Object.entries(catalogues).flatMap(([path, each]) =>
      path.endsWith(`/${language}.ts`) ? each : [],
    );
    const missing: string[] = [];
    const t = createTranslator(
      language,
      [...SHARED_CATALOGUES[language], ...web, await game.messages[language]()],
      (key) => missing.push(key),
    );
    const tables = emptied ? Object.fromEntries(Object.keys(game.tables).map((table) => [table, []])) : {};
    const state = newState(game, { tables });
    const armed = { ...game.content.templates.tough, weapons: game.tables['weapons']!.map((row) => row.id) };
    const sheets = [
      armed,
      ...[...game.content.foes, ...game.content.example(t.text).cast].map(({ sheet }) => sheet),
    ];
    return {
      missing,
      said: sheets.flatMap((sheet) => textsOf(layout({ game, state }, sheet)).map((text) => t.text(text))),
    };
  }

  test.each(LANGUAGES)(
    'every ready sheet, and every weapon, can be put into words in %s',
    async (language) => {
      expect((await wording(language, false)).missing).toEqual([]);
    },
  );

  test('with every table emptied, a sheet still names what it carries', async () => {
    const { missing, said } = await wording('en', true);
    expect(missing).toEqual([]);
    expect(said).toContain('Club (no longer in the table)');
  });
});

test('a wounded Tri-Stat character is printed with each wound, and what is left after it', async () => {
  const game = await loadGame('tristat');
  const wounds = [{ points: 12 }, { points: 20, multiplier: 3 }];
  const table = (await stageFor(game))({
    Ada: { body: 5, mind: 5, soul: 5, status: { wounds, epSpent: 7 } },
  });
  const { sheet, status } = table.get('Ada');
  const { columns } = layouts['./tristat/sheet/layout.ts']!({ game, state: table.state }, sheet, status);
  expect(columns[1].at(-1)).toMatchObject({
    lines: [
      { cells: [{ values: { multiplier: 3 } }, 20, 30] },
      { cells: ['sheet.tristat.ordinary-wounds', 12, 18] },
      { cells: ['sheet.tristat.energy-spent', undefined, undefined, 43] },
    ],
  });
});
