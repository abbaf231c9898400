import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { FUZZ_ROUNDS } from '../../test/fuzz.ts';
import { playAt } from '../../test/played-campaign.ts';
import { withFiguresKept } from '../engine/additions.ts';
import type { Game } from '../engine/game.ts';
import { newState } from '../engine/new-state.ts';
import { schemasOf } from '../engine/schemas.ts';
import type { Recruit, Row, State } from '../engine/state.ts';
import { LANGUAGES } from '../engine/text.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { translatorFor } from './catalogues.ts';
import { detached } from './characters/detached.ts';
import { readCharacters } from './characters/read.ts';
import { whyUnreadable, writeCharacters } from './characters/write.ts';
import { withMoments } from './moments.ts';
import { writeReproduction } from './reproduce.ts';
import { ownRowId } from './row-id.ts';
import { loadScenario } from './scenario.ts';

const WAYS = [
  ['yaml', 'en'],
  ['json', 'en'],
  ...LANGUAGES.map((language) => ['csv', language] as const),
] as const;

/** What means something to YAML, CSV, a spreadsheet, a terminal or our own reader. */
const PIECES = [
  ...Array.from(' \u00A0\t\n\r\0\u0001\u001B\u007F\u0085\u2028\uFEFF\uFFFD:,;|/+-–=@#"\'\\[]{}()*&!%?~.'),
  ...'a:\u00A0b¦-\u00A0¦\n\u00A0¦\r\n¦A\u030A¦🐭¦\uD83D¦\\u0041¦"\\u0041"¦="7"¦```¦\n// x¦<<¦---'.split('¦'),
  ...'Åsa Rat 007 2 1,5 null No none Total Värja sword melee Rollunder c1'.split(' '),
  'x, name, y, z',
  '\nname;body;mind;soul;STY;SNA;KUN\n',
  '\ncast:\n',
  'A line that is long enough to be notes.\n'.repeat(3),
];

const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 4 }).map((pieces) => pieces.join(''));
const name = text.map((each) => each.slice(0, 70).trim()).filter(Boolean);

const picks = fc.uniqueArray(fc.nat(5), { maxLength: 3 });

const campaigns = fc.record({
  clock: fc.nat(1_000_000),
  rows: fc.array(fc.record({ table: fc.nat(3), name, deleted: fc.boolean() }), { maxLength: 6 }),
  /** What becomes of the game's own first row in each table. */
  original: fc.oneof(fc.constantFrom('kept', 'deleted'), fc.record({ name })),
  cast: fc.array(fc.record({ name, notes: text, side: fc.option(name), words: name, rows: picks }), {
    minLength: 1,
    maxLength: 3,
  }),
});

type Plan = typeof campaigns extends fc.Arbitrary<infer T> ? T : never;

const planWith = (hero: string, row: string): Plan => ({
  clock: 0,
  rows: [{ table: 1, name: row, deleted: false }],
  original: 'kept',
  cast: [{ name: hero, notes: ',', side: null, words: '"\\u0041"', rows: [0] }],
});

/** Names that pass for a roster's headings, which a short run seldom draws. */
const HEADING_LIKE = [
  planWith('x, name, y, z', 'Rollunder'),
  planWith('name;body;mind;soul;STY;SNA;KUN', 'Climb'),
];

type Sheet = {
  weapons: string[];
  skills: object;
  traits: object;
  armour: object[];
  features: { name: string }[];
};

/** For each game, the tables that a sheet names, and how it takes a row or free text. */
const SHEETS: Record<
  string,
  {
    tables: Record<string, (sheet: Sheet, id: string) => object>;
    words: (words: string, notes: string) => object;
  }
> = {
  tassar: {
    tables: {
      weapons: ({ weapons }, id) => ({ weapons: [...weapons, id] }),
      skills: ({ skills }, id) => ({ skills: { ...skills, [id]: { level: 2, chance: 7 } } }),
      species: (_, species) => ({ species }),
      armour: (_, armour) => ({ armour }),
    },
    words: (home, equipment) => ({ home, equipment }),
  },
  tristat: {
    tables: {
      weapons: ({ weapons }, id) => ({ weapons: [...weapons, id] }),
      skills: ({ skills, features }, id) => ({
        skills: { ...skills, [id]: { level: 1, specialisations: [features[0]!.name] } },
      }),
      traits: ({ traits }, id) => ({ traits: { ...traits, [id]: 1 } }),
      armour: ({ armour }, kind) => ({ armour: [...armour, { kind }] }),
    },
    words: (feature) => ({ features: [{ name: feature, modifier: -1 }] }),
  },
};

function campaignOf(game: Game, played: State, plan: Plan): State {
  const { tables: takers, words } = SHEETS[game.id]!;
  const names = Object.keys(takers);
  const tables: Record<string, readonly Row[]> = { ...game.tables };
  const made = plan.rows.map((row) => {
    const table = names[row.table]!;
    const id = ownRowId(row.name, Object.values(tables).flat());
    tables[table] = [...tables[table]!, { id, name: row.name, source: 'own' }];
    return { table, id, deleted: row.deleted };
  });
  for (const table of names) {
    const [first, ...rest] = tables[table]!.filter(
      ({ id }) => !made.some((row) => row.deleted && row.id === id),
    );
    const { original } = plan;
    tables[table] =
      original === 'deleted'
        ? rest
        : [original === 'kept' ? first! : { ...first!, ...original, source: 'own' }, ...rest];
  }
  const cast = plan.cast.map((each, at) => {
    const { sheet: base, status } = detached(game, played.cast[at]!);
    const sheet = each.rows
      .flatMap((pick) => made[pick] ?? [])
      .reduce<Sheet>((so, { table, id }) => ({ ...so, ...takers[table]!(so, id) }), {
        ...base,
        ...words(each.words, each.notes),
      } as Sheet);
    // Sides that differ only in their signs are one side to a file.
    const side = each.side === null ? undefined : `${each.side} side ${at}`;
    const recruit = schemasOf(game).recruit.parse({
      name: each.name,
      notes: each.notes,
      side,
      items: [{ name: each.words, count: at, for: sheet.weapons.at(-1) }, { name: each.name }],
      sheet,
      status,
    });
    return withMoments(game, recruit, (moment) => moment - played.clock + plan.clock);
  });
  const state = newState(game, { tables: schemasOf(game).tables.parse(tables) as State['tables'], cast });
  return { ...state, clock: plan.clock };
}

/** Characters as they come to the table, with times as what is left of them. */
const seated = (game: Game, { tables, clock }: State, cast: readonly Recruit[]) =>
  newState(game, {
    tables,
    cast: cast.map((each) => withMoments(game, detached(game, each), (moment) => moment - clock)),
  }).cast;

const ownRows = ({ tables }: State, used: string) =>
  Object.values(tables).flatMap((rows) =>
    rows.filter(({ id }) => id.startsWith('own') && used.includes(JSON.stringify(id))),
  );

describe.each(await Promise.all(GAME_IDS.map(loadGame)))('$id', async (game) => {
  const fought = await playAt(game);
  await fought.playAtRandom(60);
  const played = fought.view().state;
  const runs = { seed: 11, numRuns: HEADING_LIKE.length + 8 * FUZZ_ROUNDS };

  test.each(WAYS)(
    'characters come back equal from %s in %s, to their own campaign and to a new one',
    (format, language) =>
      fc.assert(
        fc.asyncProperty(campaigns, name, async (plan, title) => {
          const state = campaignOf(game, played, plan);
          const file = await writeCharacters(game, state, {
            format,
            language,
            cast: state.cast,
            name: title,
          });
          const home = await readCharacters(game, state, Buffer.from(file));
          const away = await readCharacters(game, newState(game), Buffer.from(file));
          const sent = seated(game, state, state.cast);
          expect(seated(game, state, home.cast), file).toEqual(sent);
          expect(home).toMatchObject({ setup: [], warnings: [], name: format === 'csv' ? undefined : title });
          // A roster with the sheets' figures keeps those, also where the new campaign's species adds otherwise.
          const arrived = file.includes('""sheetFigures"":true')
            ? away.cast.map((each) => withFiguresKept(game, away.state.tables, state.tables, each))
            : away.cast;
          expect(seated(game, { ...state, clock: 0 }, arrived), file).toEqual(sent);
          expect(ownRows(away.state, JSON.stringify(sent)), file).toEqual(
            ownRows(state, JSON.stringify(sent)),
          );
        }),
        { ...runs, examples: HEADING_LIKE.map((plan): [Plan, string] => [plan, 'Title']) },
      ),
  );

  test.each(LANGUAGES)('a scenario told in %s has the whole cast and every table as they were', (language) =>
    fc.assert(
      fc.asyncProperty(campaigns, async (plan) => {
        const state = campaignOf(game, played, plan);
        const table = await playAt(game, state);
        await table.act({ do: 'damage', who: state.cast[0]!.id, amount: 1 });
        const file = await writeReproduction(
          game,
          await table.campaign(),
          1,
          await translatorFor(game, language),
        );
        const read = await loadScenario(Buffer.from(file));
        const cast = state.cast.map((character) => ({ ...character, notes: '' }));
        expect([read.state.cast, read.state.tables, read.state.clock], file).toEqual([
          cast,
          state.tables,
          state.clock,
        ]);
        expect(read.steps[0]!.apply(read.state, (command) => command)).toMatchObject({ who: cast[0]!.id });
      }),
      {
        ...runs,
        numRuns: HEADING_LIKE.length + 4 * FUZZ_ROUNDS,
        examples: HEADING_LIKE.map((plan): [Plan] => [plan]),
      },
    ),
  );
});

describe('Tassar', async () => {
  const game = await loadGame('tassar');
  const sheet = game.content.templates.average;
  const withSpecies = (...own: object[]) =>
    newState(game, {
      tables: schemasOf(game).tables.parse({
        ...game.tables,
        species: [...game.tables['species']!, ...own],
      }) as State['tables'],
    });

  test('a roster brings its own species, even to a campaign with another of that name, and names a deleted weapon', async () => {
    const cast = [{ name: 'Vide', sheet: { ...sheet, species: 'own-vessla', weapons: ['own-törnspjut'] } }];
    const state = withSpecies({ id: 'own-vessla', name: 'Vessla', speed: 2 });
    const file = await writeCharacters(game, state, { format: 'csv', cast, language: 'sv' });
    const read = await readCharacters(game, withSpecies({ id: 'weasel', name: 'Vessla' }), file);
    expect(file).toContain(';Vessla;');
    expect(read.cast).toMatchObject(cast);
    expect(read.state.tables['species']!.at(-1)).toMatchObject({ id: 'own-vessla', speed: 2 });
  });

  const start =
    'version: 1\ngame: tassar\ncast:\n  - name: Vide\n    STY: 5\n    SNA: 5\n    KUN: 5\n    TÅL: 5\n';

  test.each([
    ['notes: Motto:\u00A0never -\u00A0ever', 'Motto:\u00A0never -\u00A0ever'],
    ['notes: |-\n      Motto:\u00A0never\n      \u00A0-\u00A0ever', 'Motto:\u00A0never\n\u00A0-\u00A0ever'],
    ['notes: "a: b,\u00A0c"', 'a: b,\u00A0c'],
    ['notes: His rank, name, and number', 'His rank, name, and number'],
  ])('YAML as release 1 wrote it keeps %j', async (line, notes) => {
    expect((await loadScenario(`${start}    ${line}\n`)).state.cast).toMatchObject([{ notes }]);
  });

  test.each(['\0', '\u001B', '\u0001'])(
    'a roster as release 1 wrote it may have %j in a name',
    async (sign) => {
      const file = Buffer.from(`\uFEFFName,STY,SNA,KUN,TÅL\r\nVi${sign}de,5,5,5,5\r\n`);
      expect((await loadScenario(file)).state.cast).toMatchObject([{ name: `Vi${sign}de` }]);
    },
  );

  test('an export that is more than one file may hold is told of', async () => {
    const write = (count: number, notes = '') =>
      writeCharacters(game, newState(game), {
        format: 'yaml',
        language: 'en',
        cast: Array.from({ length: count }, (_, at) => ({ name: `Foe${at}`, notes, sheet })),
      }).then(whyUnreadable);
    expect(await write(200)).toBeUndefined();
    expect(await write(201)).toMatchObject({ reason: { values: { reason: { key: 'problem.too-many' } } } });
    expect(await write(30, 'å'.repeat(20_000))).toMatchObject({
      reason: { values: { reason: { key: 'problem.too-large' } } },
    });
  });
});
