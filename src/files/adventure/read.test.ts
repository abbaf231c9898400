import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { millAdventure, millFile, OWN_ROWS, PICTURES, tablesWith } from '../../../test/adventure-parcel.ts';
import { photo, png, refusalOf, withId } from '../../../test/pictures.ts';
import { type Files, zipOf } from '../../../test/zips.ts';
import type { Game } from '../../engine/game.ts';
import { loadGame } from '../../games/index.ts';
import { importFile } from '../campaign/file.ts';
import { memoryStore } from '../campaign/memory-store.ts';
import { translatorFor } from '../catalogues.ts';
import { BadInput, problemLine } from '../problem.ts';
import { loadScenario } from '../scenario.ts';
import { ADVENTURE_LIMITS } from './format.ts';
import { readAdventure } from './read.ts';
import { parcelOf, writeAdventure } from './write.ts';

const game: Game = await loadGame('tassar');
const t = await translatorFor(game, 'en');
const parcel = parcelOf(game, tablesWith(game, OWN_ROWS), millAdventure(game));
const zip = Buffer.from(await (await millFile(game)).zip.arrayBuffer());
const json = JSON.stringify({ format: 'rollunder-adventure', version: 1, game: 'tassar', ...parcel });
const campaign = readFileSync('test/fixtures/campaign-files/tassar-v2.json', 'utf8');
const pictures = Object.fromEntries(
  Object.values(PICTURES).map(({ id, bytes }) => [`pictures/${id}.png`, bytes]),
);

const blob = (content: string | Uint8Array) => new Blob([Uint8Array.from(Buffer.from(content))]);
const read = (content: string | Uint8Array) => readAdventure(game, blob(content));
const zipWith = (files: Files) => zipOf({ 'adventure.json': json, ...pictures, ...files });

async function whyRefused(file: Blob) {
  const error: unknown = await readAdventure(game, file).catch((thrown: unknown) => thrown);
  if (!(error instanceof BadInput)) throw new Error('It was not refused', { cause: error });
  return error.problems.map((problem) => problemLine(t, problem)).join('\n');
}

/** The zip, declaring this size for each file whose name matches. */
function declaring(bytes: Buffer, name: RegExp, size: number) {
  const copy = Buffer.from(bytes);
  for (let at = 0; (at = copy.indexOf('PK\u0001\u0002', at + 1)) > 0;)
    if (name.test(copy.toString('latin1', at + 46, at + 60))) copy.writeUInt32LE(size, at + 24);
  return copy;
}

test('an adventure comes back whole, with the pictures of its cover, scenes, faces, boards and handouts', async () => {
  const all = new Map(Object.values(PICTURES).map(({ id, bytes }) => [id, bytes]));
  expect(await read(zip)).toEqual({ ...parcel, pictures: all, missingPictures: 0 });
});

test('it may have been unpacked, saved as UTF-16 and zipped again in a folder, with other files', async () => {
  const files = {
    'Möllan/Adventure.JSON': Buffer.from(`\uFEFF${json}`, 'utf16le'),
    '__MACOSX/._adventure.json': 'x',
    'notes.txt': 'Hej',
  };
  expect(await read(await zipOf({ ...files, ...pictures }))).toEqual(await read(zip));
});

test('without its pictures it names none, and says how many are missing', async () => {
  const { adventure, missingPictures } = await read(json);
  expect(missingPictures).toBe(6);
  expect(JSON.stringify(adventure)).not.toMatch(/picture|photo/);
  expect(adventure.scenes[0]?.scenery).toBe('mill');
});

test('an export counts the pictures that are lost or damaged', async () => {
  const { lost } = await writeAdventure(game, parcel, async () => PICTURES.cover.bytes);
  expect(lost).toBe(5);
});

describe('a file is refused with its cause and place', () => {
  const scene = `pictures/${PICTURES.scene.id}.png`;
  const exif = withId(photo('jpg'));
  const long = {
    ...parcel.adventure,
    scenes: Array.from({ length: 60 }, (_, at) => ({ id: `s${at}`, name: 'Long', text: 'x'.repeat(20_000) })),
  };
  const many = Array.from({ length: 13 }, (_, at) => png([at, at]));
  const gallery = { ...parcel.adventure, scenes: many.map(({ id }) => ({ id, name: 'View', picture: id })) };
  const withAdventure = (adventure: object) => JSON.stringify({ ...JSON.parse(json), adventure });

  test.each<[string, () => string | Uint8Array | Promise<Uint8Array>, string]>([
    ['empty', () => '', 'The file is empty.'],
    ['a cut-off zip', () => zip.subarray(0, -30), 'cut off'],
    ['cut-off JSON', () => json.slice(0, 300), 'cut off'],
    [
      'broken JSON',
      () => json.replace(',"scenes":', '"scenes":'),
      '"scenes":[{"id":"yar”: The file is damaged',
    ],
    ['a changed byte', () => zip.map((byte, at) => (at === 200 ? ~byte : byte)), 'The zip is damaged'],
    ['another encoding', () => Buffer.from(json, 'latin1'), 'no longer UTF-8'],
    ['a photo', () => photo('jpg'), 'not an adventure'],
    ['other JSON', () => 'null', 'not an adventure'],
    ['another zip', () => zipOf({ 'a.txt': 'a' }), 'not an adventure'],
    ['two adventures', () => zipWith({ 'more/adventure.json': json }), 'several adventures'],
    ['a campaign', () => campaign, 'Import it on the home screen'],
    ['a zipped campaign', () => zipOf({ 'x/campaign.json': campaign }), 'Import it on the home screen'],
    ['the other game’s', () => json.replace('"tassar"', '"tristat"'), 'for the game “Tri-Stat'],
    ['an unknown game’s', () => json.replace('"tassar"', '"chess"'), 'the game “chess”'],
    ['a newer one', () => json.replace('"version":1', '"version":2'), 'newer Rollunder (format 2'],
    [
      'a wrong figure',
      () => json.replace('"speed":6', '"speed":"fast"'),
      'In “The loft › Rat › sheet › speed”: “fast” is not a number.',
    ],
    [
      'an unknown field',
      () => json.replace('"text"', '"txet"'),
      'In “The yard”: There is no field “txet” here.',
    ],
    ['a foe off the board', () => json.replace('[3,4]', '[300,4]'), 'In “The loft”'],
    [
      'a row at odds with itself',
      () => json.replace('"rounds":2', '"rounds":2,"minutes":2'),
      'In “Hex › minutes”: Give rounds or minutes',
    ],
    [
      'deep nesting',
      () => json.replace('"The yard"', '['.repeat(5000) + ']'.repeat(5000)),
      'nested more than 40',
    ],
    ['more than a server takes', () => withAdventure(long), 'more than 1 MB'],
    ['JSON that unpacks large', () => declaring(zip, /^adventure/, 2 ** 30), 'unpack to more than 8 MB'],
    ['JSON that understates its size', () => declaring(zip, /^adventure/, 100), 'The zip is damaged'],
    [
      'a large picture',
      () => declaring(zip, /^pictures/, 2 ** 24),
      'in the zip: The picture is larger than 8 MB.',
    ],
    [
      'pictures that unpack large',
      async () =>
        declaring(
          await zipOf({
            'adventure.json': withAdventure(gallery),
            ...Object.fromEntries(many.map(({ id, bytes }) => [`pictures/${id}.png`, bytes])),
          }),
          /^pictures/,
          2 ** 23,
        ),
      'unpack to more than 100 MB',
    ],
    [
      'a wrong hash',
      () => zipWith({ [scene]: PICTURES.cover.bytes }),
      `“${PICTURES.scene.id.slice(0, 8)}…” in the zip: The picture has been changed`,
    ],
    [
      'a wrong hash on a picture that nothing names',
      () => zipWith({ [`${'0'.repeat(64)}.png`]: PICTURES.cover.bytes }),
      'no longer matches its checksum',
    ],
    ['no picture at all', () => zipWith({ [scene]: '<svg onload="alert(1)"/>' }), 'not a PNG, JPEG or WebP'],
    [
      'a picture with metadata',
      () =>
        zipWith({
          'adventure.json': json.replace(PICTURES.scene.id, exif.id),
          [`${exif.id}.jpg`]: exif.bytes,
        }),
      'has metadata',
    ],
  ])('%s', async (_, make, cause) => {
    expect(await whyRefused(blob(await make()))).toContain(cause);
  });

  test('too large, before it is read', async () => {
    const huge = Object.defineProperty(blob(zip), 'size', { value: ADVENTURE_LIMITS.file + 1 });
    expect(await whyRefused(huge)).toBe('The file is larger than the limit of 100 MB.');
  });
});

test('given as a campaign or as characters, it is told where it belongs', async () => {
  const store = memoryStore();
  for (const file of [zip, Buffer.from(json)]) {
    expect(await refusalOf(() => importFile(store, blob(file)))).toBe('problem.is-an-adventure');
    expect(await refusalOf(() => loadScenario(new Uint8Array(file)))).toBe('problem.is-an-adventure');
  }
});
