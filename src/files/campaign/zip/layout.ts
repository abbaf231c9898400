import { say } from '../../../engine/text.ts';
import { MEGABYTE } from '../../pictures/limits.ts';
import { reject } from '../../problem.ts';

export const CAMPAIGN_NAME = 'campaign.json';

export const picturePath = (id: string, extension: string): string => `pictures/${id}.${extension}`;

export const PICTURE_NAME = /^([\da-f]{64})\.(?:png|jpg|webp)$/;

export const ZIP_LIMITS = {
  megabytes: 2000,
  files: 10_000,
  /** A journal has no limit of its own. So the JSON may unpack to this much, and this many times its packed size. */
  unpacked: { megabytes: 128, ratio: 250 },
} as const;

export function requireZipSize(bytes: number): void {
  const limit = ZIP_LIMITS.megabytes;
  if (bytes > limit * MEGABYTE) reject(say('problem.zip.too-large', { limit }));
}
