import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { photo, png, refusalOf, withId } from '../../../test/pictures.ts';
import { idOf, requireFit } from './checks.ts';
import { readPicture } from './containers.ts';

const check = (bytes: Uint8Array) => refusalOf(() => requireFit(withId(bytes).id, withId(bytes).bytes));

describe.each([
  ['jpg', 'image/jpeg'],
  ['png', 'image/png'],
  ['webp', 'image/webp'],
])('a photo as %s', (extension, type) => {
  const bytes = photo(extension);
  const bare = Buffer.concat(readPicture(bytes).bare);

  test('is told by its content', () => {
    expect(readPicture(bytes)).toMatchObject({ type, extension, width: 64, height: 32 });
    expect(idOf(bytes)).toBe(withId(bytes).id);
  });

  test('is kept only without its metadata, and with nothing after its end', async () => {
    expect([Buffer.from(bytes), bare].map((each) => each.includes('FamilyPhone'))).toEqual([true, false]);
    expect(await check(bytes)).toBe('picture.has-metadata');
    expect(await check(bare)).toBeUndefined();
    expect(await check(Buffer.concat([bare, Buffer.from('<script>')]))).toBe('picture.has-metadata');
  });

  test('is refused wherever it is cut off', async () => {
    for (let end = 12; end < bytes.length; end++)
      expect(await refusalOf(() => readPicture(bytes.subarray(0, end))), `at ${end}`).toBe('picture.cut-off');
  });

  test('is read or refused with a cause, whichever bytes are changed', () =>
    fc.assert(
      fc.asyncProperty(fc.array(fc.tuple(fc.nat(bytes.length - 1), fc.nat(255))), async (changes) => {
        const changed = bytes.slice();
        for (const [at, byte] of changes) changed[at] = byte;
        expect((await refusalOf(() => readPicture(changed))) ?? 'picture.read').toMatch(/^picture\./);
      }),
      { seed: 1, numRuns: 200 },
    ));
});

test.each([
  ['nothing', Buffer.of(), 'picture.empty'],
  ['an SVG', Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"><script/></svg>'), 'picture.foreign'],
  ['a GIF', Buffer.from('GIF89a\x01\0\x01\0'), 'picture.foreign'],
  ['a WAV', Buffer.from('RIFF\0\0\0\0WAVEfmt '), 'picture.foreign'],
  ['an iPhone’s HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0'), 'picture.heic'],
  ['a JPEG with no picture in it', Buffer.from('ffd8ffd9', 'hex'), 'picture.broken'],
  ['a PNG of no width', png([1], 0).bytes, 'picture.broken'],
  ['a small PNG of 900 megapixels', png([1], 30_000, 30_000).bytes, 'picture.too-many-pixels'],
  ['a PNG 4,097 wide', png([1], 4097).bytes, 'picture.too-long'],
  ['a PNG of over 8 MB', Buffer.concat([png([1]).bytes], 8 * 2 ** 20 + 1), 'picture.too-heavy'],
])('%s is refused', async (_, bytes, cause) => {
  expect(await check(bytes)).toBe(cause);
});

test('a picture is kept under its own hash only', async () => {
  expect(await refusalOf(() => requireFit(png([2]).id, png([1]).bytes))).toBe('picture.wrong-id');
});
