import { writeFileSync } from 'node:fs';
import { truncate } from 'node:fs/promises';
import { join } from 'node:path';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { rollunder } from '../../../test/command-line.ts';
import { scratchFolder } from '../../../test/live/scratch.ts';
import { between, distance, nearestOnLine } from '../../engine/board/geometry/plane.ts';
import { LIMITS } from '../../engine/limits.ts';
import { LANGUAGES } from '../../engine/text.ts';
import { createTranslator } from '../../text/translator.ts';
import { SHARED_CATALOGUES } from '../catalogues.ts';
import { FILE_LIMITS } from '../limits.ts';
import { attempt, type BadInput, problemLine } from '../problem.ts';
import { loadScenario } from '../scenario.ts';
import { clip } from './clip.ts';
import { readMap } from './uvtt.ts';

const line = (...figures: number[]) => figures.flatMap((x, at) => (at % 2 ? [] : { x, y: figures[at + 1] }));

const mapWith = (fields: object, origin = { x: 0, y: 0 }) =>
  JSON.stringify({
    format: 0.3,
    resolution: { map_origin: origin, map_size: { x: 10, y: 8 }, pixels_per_grid: 128 },
    line_of_sight: [],
    portals: [],
    lights: [{ range: 3 }],
    image: '',
    ...fields,
  });

const CELLAR = mapWith(
  {
    line_of_sight: [line(3, 13, 7, 13, 7, 16)],
    objects_line_of_sight: [line(3, 15, 4, 15)],
    portals: [
      { bounds: line(7, 16, 7, 17), closed: true },
      { bounds: line(7, 17, 7, 18), closed: false },
      { bounds: line(54, 16, 54, 17), closed: true },
    ],
    image: 'iVBORw0KGgr/',
  },
  { x: 2, y: 12 },
);

// prettier-ignore
const CELLAR_BOARD = {
  width: 15,
  height: 12,
  walls: [[[1.5, 1.5], [7.5, 1.5], [7.5, 6]]],
  doors: [{ line: [[7.5, 6], [7.5, 7.5]], open: false }, { line: [[7.5, 7.5], [7.5, 9]], open: true }],
  cover: [[[1.5, 4.5], [3, 4.5]]],
  water: [],
};

test('a map is measured from its origin, in cells of any size, and keeps its picture apart', () => {
  expect(readMap(Buffer.from(`\uFEFF${CELLAR}`), { cell: 1.5 })).toEqual({
    board: { ...CELLAR_BOARD, grid: 1.5, veils: [], ink: [], props: [] },
    picture: new Uint8Array([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a, 0xff]),
  });
});

test.each([0.2, '0.3', 1, undefined])('format %j needs no furniture and no picture', (format) => {
  expect(readMap(mapWith({ format }))).toMatchObject({ board: { width: 10, cover: [] }, picture: undefined });
});

test('figures may be text', () => {
  expect(readMap(CELLAR.replaceAll(/(?<="[xy]":)\d+/g, '"$&"'))).toEqual(readMap(CELLAR));
});

test.each([
  ['lies on the edge', line(0, 0, 10, 0, 10, 8), '0,0 10,0 10,8'],
  ['misses the edge by a rounding error', line(-0.000001, 1, -0.000001, 8.000001), '0,1 0,8'],
  ['crosses the picture', line(-10, 0, 20, 3), '0,1 10,2'],
  ['leaves and comes back', line(8, 1, 12, 1, 12, 3, 8, 3), '8,1 10,1 | 10,3 8,3'],
  ['only touches a corner', line(-1, 1, 1, -1), ''],
  ['lies outside', line(11, 0, 11, 8), ''],
  ['repeats a corner', line(1, 1, 1, 1, 2.123456, 2), '1,1 2.123,2'],
  ['is one point', line(1, 1), ''],
])('a wall that %s', (_, wall, kept) => {
  const { walls } = readMap(mapWith({ line_of_sight: [wall] })).board;
  expect(walls.map((each) => each.join(' ')).join(' | ')).toBe(kept);
});

test('clipping keeps all that is on the board, and nothing else', () => {
  const figure = fc.integer({ min: -5_000_000, max: 15_000_000 }).map((each) => each / 1e6);
  const lines = fc.array(fc.tuple(figure, figure), { minLength: 2, maxLength: 6 });
  fc.assert(
    fc.property(fc.noBias(lines), (whole) => {
      const parts = clip(whole, [10, 8]);
      for (const point of parts.flat()) {
        expect(point[0] >= 0 && point[0] <= 10 && point[1] >= 0 && point[1] <= 8).toBe(true);
        expect(distance(point, nearestOnLine(whole, point))).toBeLessThan(0.002);
      }
      for (let share = 0; share <= 1; share += 0.125) {
        const point = between(whole[0]!, whole[1]!, share);
        if (Math.min(point[0], point[1], 10 - point[0], 8 - point[1]) < 0.002) continue;
        const gaps = parts.map((part) => distance(point, nearestOnLine(part, point)));
        expect(Math.min(...gaps)).toBeLessThan(0.002);
      }
    }),
    { seed: 1 },
  );
});

const zigzag = (pieces: number) => Array.from({ length: pieces + 1 }, (_, at) => ({ x: at % 2, y: 1 }));
const doors = Array.from({ length: LIMITS.doors + 1 }, () => ({ bounds: line(1, 1, 1, 2) }));

test.each([
  ['an empty file', ' ', 1, 'The file is empty.'],
  ['a picture', '\x89PNG', 1, 'This is not a Universal VTT map.'],
  ['other JSON', '{"walls":[]}', 1, 'This is not a Universal VTT map.'],
  ['half a file', CELLAR.slice(0, 200), 1, 'cut off or damaged'],
  ['half a point', mapWith({ line_of_sight: [[{ x: 1 }]] }), 1, '“line_of_sight[0][0].y”: This is missing'],
  ['numbers for points', mapWith({ line_of_sight: [Array(200_000).fill(1)] }), 1, '“line_of_sight[0][0]”'],
  ['a decimal comma', CELLAR.replace('"x":10', '"x":"1,5"'), 1, '“resolution.map_size.x”'],
  ['a damaged picture', mapWith({ image: 'a*b' }), 1, 'picture is damaged'],
  ['a cell of no size', CELLAR, 0, 'from 0.1 to 100'],
  ['a board too wide', CELLAR.replace('"x":10', '"x":101'), 10, 'would be 1,010 by 80'],
  ['too many walls', mapWith({ line_of_sight: [zigzag(10_001)] }), 1, 'at most 10,000 wall pieces'],
  ['a flood of values', `{${'['.repeat(FILE_LIMITS.mapValues)}`, 1, 'more than 500,000 values'],
  ['too many doors', mapWith({ portals: doors }), 1, 'at most 500 doors'],
])('%s is refused with its cause, in every language', (_, text, cell, cause) => {
  const [problem] = (attempt(() => readMap(text, { cell })) as BadInput).problems;
  const told = LANGUAGES.map((language) =>
    problemLine(
      createTranslator(language, SHARED_CATALOGUES[language], (key) => expect.fail(key)),
      problem!,
    ),
  );
  expect(told[0]).toContain(cause);
  expect(new Set(told).size).toBe(3);
});

describe('rollunder board', () => {
  function saved(text: string) {
    const file = join(scratchFolder(), 'cellar.dd2vtt');
    writeFileSync(file, text);
    return file;
  }

  test('prints the board for scripts, and for pasting into a scenario', async () => {
    const file = saved(CELLAR.replace('iVBOR', '*'));
    const json = await rollunder('board', file, '--cell', '1.5', '--json');
    expect(JSON.parse(json.out)).toEqual({ board: CELLAR_BOARD });
    const { out } = await rollunder('board', file, '--cell', '1,5');
    expect((await loadScenario(`game: tassar\ncast: []\n${out}`)).state.board).toMatchObject(CELLAR_BOARD);
  });

  test.each(['0', '-1', 'wide', '1500'])('refuses --cell %s', async (cell) => {
    expect(await rollunder('board', saved(CELLAR), '--cell', cell)).toMatchObject({
      code: 2,
      out: '',
      err: expect.stringContaining('from 0.1 to 100'),
    });
  });

  test('refuses a file of over 100 MB', async () => {
    const file = saved(CELLAR);
    await truncate(file, FILE_LIMITS.mapBytes + 1);
    expect(await rollunder('board', file)).toEqual({
      code: 2,
      out: '',
      err: `${file}: The file is larger than the limit of 100 MB.\n`,
    });
  });
});
