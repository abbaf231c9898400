import { refuse } from '../../engine/refusal.ts';
import { idOf, requireSize, requireWeight } from '../../files/pictures/checks.ts';
import { formatOf, readPicture, type Size } from '../../files/pictures/containers.ts';
import { MEGABYTE, PICTURE_LIMITS } from '../../files/pictures/limits.ts';
import type { Bytes } from '../../table/picture-store.ts';
import { type Turn, turned, turnIn, UPRIGHT } from './orientation.ts';

export type Prepared = Size & { readonly id: string; readonly bytes: Bytes };

const QUALITY = 0.82;

/** A picture that comes out heavier than this is made smaller, for the sake of phones on a poor line. */
const LIGHT_BYTES = 4 * MEGABYTE;

const bytesOf = async (blob: Blob): Promise<Bytes> => new Uint8Array(await blob.arrayBuffer());

const scaled = ({ width, height }: Size, scale: number): Size => ({
  width: Math.max(1, Math.floor(width * scale)),
  height: Math.max(1, Math.floor(height * scale)),
});

function fitted(size: Size): Size {
  const { side, megapixels } = PICTURE_LIMITS.kept;
  const { width, height } = size;
  return scaled(
    size,
    Math.min(1, side / Math.max(width, height), Math.sqrt((megapixels * 1e6) / (width * height))),
  );
}

export type Decoded = { readonly bitmap: ImageBitmap; readonly turn: Turn };

/** The browser decodes it and makes its colours sRGB, but only once we know that it fits in memory. */
export async function decoded(file: Blob): Promise<Decoded> {
  const read = (blob: Blob): Promise<Bytes> => bytesOf(blob).catch(() => refuse('picture.unreadable'));
  formatOf(await read(file.slice(0, 12)));
  requireWeight(file.size, PICTURE_LIMITS.given);
  const bytes = await read(file);
  const { type, exif, ...size } = readPicture(bytes);
  requireSize(size, PICTURE_LIMITS.given);
  // Browsers turn a JPEG upright, but only some turn the others. With its EXIF wiped, none does it twice.
  const turn = exif ? turnIn(exif) : UPRIGHT;
  exif?.fill(0);
  const bitmap = await createImageBitmap(new Blob([bytes], { type })).catch(() =>
    refuse('picture.undecodable'),
  );
  return { bitmap, turn };
}

/** Safari doesn't, and gives a PNG instead. */
const writesWebp = (): boolean =>
  document.createElement('canvas').toDataURL('image/webp').startsWith('data:image/webp');

function isSeeThrough(context: CanvasRenderingContext2D): boolean {
  const { data } = context.getImageData(0, 0, context.canvas.width, context.canvas.height);
  for (let alpha = 3; alpha < data.length; alpha += 4) if (data[alpha] !== 255) return true;
  return false;
}

const blobOf = async (canvas: HTMLCanvasElement, type: string): Promise<Blob> =>
  (await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, type, QUALITY))) ??
  refuse('picture.undecodable');

/** Ink on a see-through ground is lost on a dark screen, so a picture that is shown by itself gets paper. */
export type Ground = 'paper' | 'as-it-is';

async function encoded({ bitmap, turn }: Decoded, size: Size, ground: Ground): Promise<Blob> {
  const canvas = Object.assign(document.createElement('canvas'), size);
  try {
    const context = canvas.getContext('2d', { willReadFrequently: true }) ?? refuse('picture.undecodable');
    context.fillStyle = ground === 'paper' ? '#fff' : 'transparent';
    context.fillRect(0, 0, size.width, size.height);
    context.imageSmoothingQuality = 'high';
    const { width, height } = turned(size, turn);
    context.setTransform(turn[0], turn[1], turn[2], turn[3], size.width / 2, size.height / 2);
    context.drawImage(bitmap, -width / 2, -height / 2, width, height);
    if (writesWebp()) return await blobOf(canvas, 'image/webp');
    return await blobOf(canvas, isSeeThrough(context) ? 'image/png' : 'image/jpeg');
  } finally {
    // Safari counts a canvas against its memory until it is collected.
    canvas.width = 0;
  }
}

/** The picture as it is kept: drawn anew, and without the notes that browsers' own encoders add. */
export async function prepare(file: Blob, ground: Ground): Promise<Prepared> {
  const source = await decoded(file);
  try {
    for (let size = fitted(turned(source.bitmap, source.turn)); ;) {
      const blob = await encoded(source, size, ground);
      if (blob.size <= LIGHT_BYTES) {
        const bytes = await bytesOf(new Blob([...readPicture(await bytesOf(blob)).bare]));
        return { ...size, id: idOf(bytes), bytes };
      }
      size = scaled(size, 0.95 * Math.sqrt(LIGHT_BYTES / blob.size));
    }
  } finally {
    source.bitmap.close();
  }
}
