import { describe, expect, test } from 'vitest';
import { readCampaignFile } from '../../test/campaigns.ts';
import { playAt } from '../../test/played-campaign.ts';
import { readRoster, refusalOf } from '../../test/roster-reading.ts';
import { turned, workbookOf } from '../../test/workbooks.ts';
import { newState } from '../engine/new-state.ts';
import { LANGUAGES } from '../engine/text.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { writeCampaignFile } from './campaign/format.ts';
import { translatorFor } from './catalogues.ts';
import { readCharacters } from './characters/read.ts';
import { writeCharacters } from './characters/write.ts';
import { parseRows } from './reading/csv.ts';
import { writeReproduction } from './reproduce.ts';
import { loadScenario } from './scenario.ts';

const withCell = (heading: string, cell: string): string =>
  `name\tbody\tmind\tsoul\t${heading}\nAino\t4\t5\t6\t"${cell.replaceAll('"', '""')}"`;

const one = (name: string, count = 1) => ({ name, count });
const MAGAZINES = { ...one('Magazine', 2), for: 'heavy-pistol' };

test.each<[string, object[] | undefined]>([
  ['Candle ×2, Rope; 3 apples', [one('Candle', 2), { kind: 'rope', count: 1 }, one('apples', 3)]],
  ['Nail x2|2x Nail|Nail (2)|Nail: 2|2 st Nail\nNail 2 kpl', Array(6).fill(one('Nail', 2))],
  ['Nail ×0,3 apples', [one('Nail', 0), one('apples', 3)]],
  ['Magazine ×2 (for: heavy pistol)', [MAGAZINES]],
  ['2 Magazine for heavy pistol, Magazine (for heavy-pistol) x2', [MAGAZINES, MAGAZINES]],
  ['Tonic (power: mend)', [{ ...one('Tonic'), power: 'mend' }]],
  ['Old line (kind: köysi)', [{ ...one('Old line'), kind: 'rope' }]],
  ['"Rope", "Bread, cheese" ×2, ”Key 12”', [one('Rope'), one('Bread, cheese', 2), one('Key 12')]],
  ['Key 12 ×1, Key (for the cellar, maybe)', [one('Key 12'), one('Key (for the cellar, maybe)')]],
  [
    '10 m cord, 1,5 l water, 2x4 plank, Pen/ink',
    ['10 m cord', '1,5 l water', '2x4 plank', 'Pen/ink'].map((name) => one(name)),
  ],
  ['none', undefined],
])('the items %j are read', async (cell, items) => {
  expect((await readRoster(withCell('items', cell))).cast[0]?.items).toEqual(items);
});

test.each([
  ['items', 'Arrows 12', 'may be a count or part of the name'],
  ['items', '1 000 beads', 'may be a count or part of the name'],
  ['items', '3', 'may be a count or part of the name'],
  ['items', '1.5 apples', '“1.5” is not a whole number'],
  ['items', 'Nail ×-1', '-1 is too little'],
  ['items', '2 × Nail ×3', '“count” is given twice'],
  ['items', 'Clip (for: hevy pistol)', 'Did you mean'],
  ['items', '[{"count": 2}]', '“name” is missing'],
  ['powers', 'mend, mnd', '“mnd” is not known here'],
  ['cash', '12 kr', '“12 kr” is not a number'],
  ['conditions', 'asthma', '“asthma” is not known here'],
  ['Attribuutit', 'Lentokyky 2', 'is not known here'],
  ['points', '35/40', '“35/40” is not a number'],
  ['climbing', 'yes', '“yes” is not a number'],
])('%s %j is refused in YAML, and left out of a roster as in release 1', async (heading, cell, reason) => {
  const { cast, warnings } = await readRoster(withCell(heading, cell));
  expect(cast).toEqual((await readRoster(withCell('notes', ''))).cast);
  expect(warnings).toEqual([expect.stringMatching(`^line 2\\b.*The cell is left out.*${reason}`)]);

  const value = cell.startsWith('[') ? cell : JSON.stringify(cell);
  const field = heading === 'climbing' ? `skills: { climbing: ${value} }` : `${heading}: ${value}`;
  const yaml = `game: tristat\ncast: [{ name: Aino, body: 4, mind: 5, soul: 6, ${field} }]`;
  expect(await refusalOf(yaml)).toMatch(new RegExp(`^line 2\\b.*${reason}`));
});

test.each(['Money', 'Pengar', 'Rahat'])('in Tri-Stat, “%s” is cash, as the app calls it', async (heading) => {
  const { cast, warnings } = await readRoster(`name,body,mind,soul,${heading}\nAino,4,5,6,120`);
  expect([cast[0]?.cash, warnings]).toEqual([120, []]);
});

test('of two columns for cash, which release 1 skipped, the first counts', async () => {
  const { cast, warnings } = await readRoster('name,body,mind,soul,Cash,Käteinen\nAino,4,5,6,7,8');
  expect([cast[0]?.cash, warnings]).toEqual([7, [expect.stringContaining('“Käteinen” is given twice')]]);
});

test.each(['12 arrows', '12 pilar', '12 nuolta', 'Arrows ×12'])('%j is Tassar’s ammunition', async (cell) => {
  const { cast } = await readRoster(`name,STY,SNA,KUN,TÅL,items\nVide,5,5,5,5,${cell}`);
  expect(cast[0]?.items).toEqual([{ kind: 'arrow', count: 12 }]);
});

test('a column that is named for a power is not taken for its uses', async () => {
  const { cast, warnings } = await readRoster(withCell('Mend', '1'));
  expect(cast[0]?.status).not.toHaveProperty('powersUsed');
  expect(warnings).toEqual([expect.stringContaining('This column is not known')]);
});

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', async (game) => {
  const weapon = game.tables['weapons']?.[1]?.id;
  const tables = {
    conditions: [
      { id: 'own-icy', name: 'Icy', noMove: true },
      { id: 'own-warm', name: 'Warm', healing: '1d4' },
      { id: 'own-unused', name: 'Unused' },
    ],
    powers: [
      { id: 'own-chill', name: 'Chill', uses: 2, condition: 'own-icy', rounds: 2 },
      { id: 'own-glow', name: 'Glow', condition: 'own-warm' },
    ],
    items: [{ id: 'own-tea', name: 'Tea (2)', price: 3, power: 'own-glow' }],
  };
  const texts =
    game.id === 'tassar'
      ? { money: '3 kr, 2 öre ', equipment: '2 ropes, Rope ×3' }
      : { points: 3, background: 'A nurse, once.\n=Now a hunter' };
  const hero = {
    name: 'Bo',
    ...game.content.templates.average,
    ...texts,
    cash: 1250,
    ownNotes: 'Mine',
    powers: ['own-chill'],
    powersUsed: { 'own-chill': 1 },
    conditions: [
      { condition: 'own-icy', rounds: 2 },
      { condition: game.tables['conditions']?.[0]?.id, until: 130 },
    ],
    secretConditions: [{ madeUp: { name: 'Cursed', checks: 1 }, rounds: 3 }],
    items: [
      { name: 'Spare', count: 0, for: weapon },
      { kind: 'own-tea', count: 2 },
      { name: 'Rope' },
      { name: 'Key 12', power: 'own-chill' },
    ],
  };
  const { state } = await loadScenario({ game: game.id, clock: 100, purse: 40, tables, cast: [hero] });
  const write = (format: 'yaml' | 'json' | 'csv', language: (typeof LANGUAGES)[number] = 'en') =>
    writeCharacters(game, state, { format, language, cast: state.cast });
  const cellsOf = async () =>
    parseRows((await write('csv')).slice(1).replaceAll('\r', ''), ',').map(({ cells }) => cells);

  test.each<[string, () => Promise<string | Uint8Array>]>([
    ['YAML', () => write('yaml')],
    ['JSON', () => write('json')],
    ...LANGUAGES.map((language): [string, () => Promise<string>] => [
      `CSV in ${language}`,
      () => write('csv', language),
    ]),
    ['a workbook in columns', async () => workbookOf([{ rows: turned(await cellsOf()) }])],
  ])(
    'powers, conditions and belongings reach a new campaign in %s, with the rows that they need',
    async (_, file) => {
      const table = await playAt(game, { ...newState(game), clock: 100 });
      const { setup, cast, warnings } = await readCharacters(game, table.view().state, await file());
      for (const command of [...setup, { do: 'add', cast }]) await table.act(command);
      const arrived = table.view().state;
      expect(warnings).toEqual([]);
      expect(arrived.cast).toEqual(state.cast);
      const conditions = state.tables['conditions']?.filter(({ id }) => id !== 'own-unused');
      expect(arrived.tables).toEqual({ ...state.tables, conditions });
    },
  );

  test('a roster has them in words, and only a made-up condition as JSON', async () => {
    const [, cells = []] = await cellsOf();
    expect(cells).toContainEqual(
      expect.stringMatching(
        /^Spare ×0 \(ammunition for: [\w -]+\), Tea \(2\) ×2, "Rope", "Key 12" \(power: Chill\)$/,
      ),
    );
    expect(cells.filter((cell) => /^[[{]/.test(cell))).toEqual([
      expect.stringContaining('madeUp'),
      expect.stringContaining('tables'),
    ]);
  });

  test('a condition keeps the time that it has left on another campaign’s clock', async () => {
    const { cast } = await readCharacters(game, newState(game), await write('csv'));
    expect(cast).toMatchObject([{ status: { conditions: [{ rounds: 2 }, { until: 30 }] } }]);
  });

  test('a reproduced action has the purse and all the rest, but not a player’s notes', async () => {
    const table = await playAt(game, state);
    await table.act({ do: 'damage', who: state.cast[0]?.id, amount: 1 });
    const file = await writeReproduction(game, await table.campaign(), 1, await translatorFor(game, 'en'));
    const read = (await loadScenario(file)).state;
    expect(read.cast).toEqual([{ ...state.cast[0], ownNotes: undefined }]);
    expect([read.purse, read.tables]).toEqual([40, state.tables]);
  });

  test('a condition leaves its place in the round behind', async () => {
    const conditions = [{ condition: 'own-icy', rounds: 2, phase: 'due' }];
    const { cast } = (
      await loadScenario({ game: game.id, tables, cast: [{ ...hero, id: 'c1', conditions }] })
    ).state;
    expect(JSON.stringify(cast)).toContain('phase');
    expect(await writeCharacters(game, state, { format: 'yaml', language: 'en', cast })).not.toContain(
      'phase',
    );
  });

  test('an exported campaign has it all', async () => {
    const campaign = await (await playAt(game, state)).campaign();
    expect(JSON.stringify(campaign)).toContain('"purse":40');
    expect(await readCampaignFile(writeCampaignFile(campaign))).toEqual(campaign);
  });

  test('a condition’s rounds may be said as people say them', async () => {
    const cast = [
      {
        ...hero,
        conditions: 'Icy (2 rounds), Warm 3 kierrosta, Unused 4',
        secretConditions: 'Icy (until removed)',
      },
    ];
    expect((await loadScenario({ game: game.id, tables, cast })).state.cast).toMatchObject([
      {
        status: {
          conditions: [{ rounds: 2 }, { rounds: 3 }, { rounds: 4 }],
          secretConditions: [{ untilRemoved: true }],
        },
      },
    ]);
  });

  test.each([
    ['conditions', 'harm: lots'],
    ['conditions', 'rounds: 0'],
    ['powers', 'condition: icey'],
    ['powers', 'resist: luck'],
    ['powers', 'damage: 2d'],
    ['items', 'power: chil'],
    ['items', 'price: -1'],
  ])('a row of %s with %j is refused by its line and column', async (table, cell) => {
    const text = `game: ${game.id}\ncast: []\ntables:\n  ${table}:\n    - id: x\n      name: X\n      ${cell}\n`;
    expect(await refusalOf(text)).toContain(`line 7, “${cell.split(':')[0]}”: `);
  });
});
