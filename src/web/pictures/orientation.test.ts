import { expect, test } from 'vitest';
import { photo } from '../../../test/pictures.ts';
import { readPicture } from '../../files/pictures/containers.ts';
import { turned, turnIn, UPRIGHT } from './orientation.ts';

const exif = (orientation: number) =>
  Buffer.from(`49492a0008000000010012010300010000000${orientation}000000`, 'hex');

/** Where the stored picture's first row and first column come to lie, which is how EXIF defines them. */
function sidesOf(bytes: Uint8Array) {
  const [a, b, c, d] = turnIn(bytes);
  const side = (x: number, y: number) => (x === 0 ? (y < 0 ? 'top' : 'bottom') : x < 0 ? 'left' : 'right');
  return `${side(-c, -d)} ${side(-a, -b)}`;
}

test('each of EXIF’s orientations is turned as it says', () => {
  expect([1, 2, 3, 4, 5, 6, 7, 8].map((each) => sidesOf(exif(each)))).toEqual([
    'top left',
    'top right',
    'bottom right',
    'bottom left',
    'left top',
    'right top',
    'right bottom',
    'left bottom',
  ]);
});

test.each(['png', 'webp'])(
  'a %s’s EXIF is read, also with a prefix, and a broken one turns nothing',
  (type) => {
    const picture = readPicture(photo(type));
    expect(turned(picture, turnIn(picture.exif!))).toEqual({ width: 32, height: 64 });
    expect(sidesOf(Buffer.concat([Buffer.from('Exif\0\0'), picture.exif!]))).toBe('right top');
    for (const broken of [exif(9), exif(6).subarray(0, 12), Buffer.of()])
      expect(turnIn(broken)).toBe(UPRIGHT);
  },
);
