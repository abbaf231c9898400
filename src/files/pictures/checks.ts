import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { refuse } from '../../engine/refusal.ts';
import { say, type Text } from '../../engine/text.ts';
import type { Bytes } from '../../table/picture-store.ts';
import { lengthOf, readPicture, type Size } from './containers.ts';
import { MEGABYTE, PICTURE_LIMITS } from './limits.ts';

export type Limits = { readonly megabytes: number; readonly megapixels: number; readonly side?: number };

/** A page on plain http has no `crypto.subtle`. */
export const idOf = (bytes: Bytes): string => bytesToHex(sha256(bytes));

export const tooHeavy = ({ megabytes }: Limits): Text => say('picture.too-heavy', { limit: megabytes });

export function requireWeight(bytes: number, limits: Limits): void {
  if (bytes > limits.megabytes * MEGABYTE) refuse(tooHeavy(limits));
}

export function requireSize({ width, height }: Size, { megapixels, side = Infinity }: Limits): void {
  if (width * height > megapixels * 1e6)
    refuse(say('picture.too-many-pixels', { width, height, limit: megapixels }));
  if (Math.max(width, height) > side) refuse(say('picture.too-long', { width, height, limit: side }));
}

/** Refuses all but a picture as the app makes them, under its own id. */
export function requireFit(id: string, bytes: Bytes, limits: Limits = PICTURE_LIMITS.kept): void {
  requireWeight(bytes.length, limits);
  const picture = readPicture(bytes);
  if (idOf(bytes) !== id) refuse('picture.wrong-id');
  requireSize(picture, limits);
  if (lengthOf(picture.bare) !== bytes.length) refuse('picture.has-metadata');
}

export function fitInCampaign(pictures: readonly { readonly size: number }[]): boolean {
  const { megabytes, pictures: most } = PICTURE_LIMITS.campaign;
  return pictures.length <= most && pictures.reduce((sum, { size }) => sum + size, 0) <= megabytes * MEGABYTE;
}
