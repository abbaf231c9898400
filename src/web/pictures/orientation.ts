import type { Size } from '../../files/pictures/containers.ts';

const ORIENTATION_TAG = 0x112;

/** EXIF's eight ways to hold a camera, from 1, as the first four numbers of a canvas transform. */
const TURNS = [
  [1, 0, 0, 1],
  [-1, 0, 0, 1],
  [-1, 0, 0, -1],
  [1, 0, 0, -1],
  [0, 1, 1, 0],
  [0, 1, -1, 0],
  [0, -1, -1, 0],
  [0, -1, 1, 0],
] as const;

export type Turn = (typeof TURNS)[number];

export const UPRIGHT: Turn = TURNS[0];

/** A picture whose EXIF can't be read is left as it lies. */
export function turnIn(exif: Uint8Array): Turn {
  // Some programs keep JPEG's prefix, "Exif" and two zeros.
  const tiff = exif[0] === 0x45 ? exif.subarray(6) : exif;
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.length);
  const isLittle = tiff[0] === 0x49;
  try {
    const first = view.getUint32(4, isLittle) + 2;
    for (let at = first; at < first + 12 * view.getUint16(first - 2, isLittle); at += 12)
      if (view.getUint16(at, isLittle) === ORIENTATION_TAG)
        return TURNS[view.getUint16(at + 8, isLittle) - 1] ?? UPRIGHT;
  } catch {
    // It points past its own end.
  }
  return UPRIGHT;
}

export const turned = ({ width, height }: Size, [across]: Turn): Size =>
  across === 0 ? { width: height, height: width } : { width, height };
