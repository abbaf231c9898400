import { readFileSync } from 'node:fs';
import { deflateRawSync } from 'node:zlib';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { loadScenario, RollunderError } from '../index.ts';

const roster = (...names: string[]) =>
  ['Namn;Styrka;Snabbhet;Kunskap;Tålighet', ...names.map((name) => `${name};5;5;5;5`), ''].join('\r\n');

async function read(bytes: Uint8Array, encoding?: string) {
  const { cast, warnings } = await loadScenario(bytes, { encoding });
  return { names: cast.map(({ name }) => name), warnings: warnings.map(({ message }) => message) };
}

test.each([
  ['cp850', ['Åsa']],
  ['macintosh', ['Örjan', 'Måns Sjösork', 'Märta']],
  ['windows-1252', ['Vide sa”hej”']],
])('%s is detected, and said to be: %j', async (encoding, names) => {
  expect(await read(iconv.encode(roster(...names), encoding))).toEqual({
    names,
    warnings: [expect.stringContaining(`was read as ${encoding} (“Tålighet, `)],
  });
});

test.each([
  ['cp850', 'Åsa'],
  ['macintosh', 'Örjan'],
  ['windows-1252', 'sa”hej”'],
])(
  'where one short name in %s is all there is to go by, the warning shows the way to %s',
  async (encoding, name) => {
    const bytes = iconv.encode(`name,body,mind,soul\n${name},4,5,6\n`, encoding);
    expect((await read(bytes)).warnings).toEqual([expect.stringContaining(`${encoding} (“${name}”)`)]);
    expect(await read(bytes, encoding)).toEqual({ names: [name], warnings: [] });
  },
);

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', false],
  ['utf-16le', true],
  ['utf-16be', false],
  ['utf-16be', true],
])('%s needs no warning (byte order mark: %s)', async (encoding, addBOM) => {
  const names = ['Åsa', 'Örjan 🐭'];
  expect(await read(iconv.encode(roster(...names), encoding, { addBOM }))).toEqual({ names, warnings: [] });
});

test('nor does plain ASCII, and a letter late in a long file counts', async () => {
  const start = `game: tristat\n${'# a comment\n'.repeat(2000).replaceAll('comment', 'comment '.repeat(20))}`;
  const file = (name: string) => `${start}cast: [{ name: ${name}, body: 4, mind: 4, soul: 4 }]`;
  expect(await read(Buffer.from(file('Bo')))).toEqual({ names: ['Bo'], warnings: [] });
  expect(await read(Buffer.from(file('Päivi')))).toEqual({ names: ['Päivi'], warnings: [] });
  expect((await read(Buffer.from(file('Päivi'), 'latin1'))).warnings).toHaveLength(1);
});

test('a refusal says what the file was read as, after its cause', async () => {
  const error = await read(iconv.encode(roster('Åsa').replace(';5\r', ';x\r'), 'cp850')).catch(
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(RollunderError);
  expect(error.message).toMatch(/“x” is not a number\.\nThe file isn’t Unicode/);
});

test('a broken workbook is refused, and text that begins as a picture does is read once its encoding is named', async () => {
  const sheet = deflateRawSync(readFileSync('examples/tassar-adventure.yaml'));
  const zipped = Buffer.concat([Buffer.from('PK\x03\x04\x14\0\0\0\x08\0'), sheet]);
  await expect(read(zipped)).rejects.toThrow(/sheet as CSV/);
  const titled = Buffer.from(`BMX-gänget\n${roster('Åsa')}`);
  await expect(read(titled)).rejects.toThrow(/choose its encoding/);
  expect(await read(titled, 'utf-8')).toEqual({ names: ['Åsa'], warnings: [] });
});

test('letters that the chosen encoding lacks are pointed out, and an unknown encoding is refused', async () => {
  const bytes = Buffer.from('name,body,mind,soul\nBo,4,5,6\nPäivi,4,5,6\n', 'latin1');
  expect((await read(bytes, 'UTF8')).warnings).toEqual([expect.stringMatching(/^line 3: A letter here/)]);
  await expect(read(bytes, 'dos')).rejects.toThrow(/no encoding called “dos”.*cp850/);
});
