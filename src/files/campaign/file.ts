// A campaign's file is a zip if it has pictures, and JSON otherwise. The code for zips loads only when one is met.
import type { Imported } from '../../table/connection.ts';
import type { Bytes } from '../../table/picture-store.ts';
import type { Store } from '../../table/store.ts';
import { inUse } from '../pictures/in-use.ts';
import { exportPieces, type Found } from './export.ts';
import { importCampaign } from './import.ts';
import { CAMPAIGN_NAME } from './zip/layout.ts';

export const FILE_TYPES = { json: 'application/json', zip: 'application/zip' } as const;

export type CampaignFile = {
  readonly kind: keyof typeof FILE_TYPES;
  readonly pieces: AsyncIterable<string | Bytes>;
};

export type ExportSettings = {
  readonly pictures?: boolean;
  onDamage?(this: void, number: number): void;
  /** Hears of a picture that is damaged in the store, and so left out. */
  onLostPicture?(this: void, id: string): void;
};

export async function exportFile(campaign: Found, settings: ExportSettings = {}): Promise<CampaignFile> {
  const json = exportPieces(campaign, settings.onDamage);
  const stored = settings.pictures === false ? [] : await campaign.pictures.ids();
  const ids = await inUse(campaign, stored.toSorted());
  if (ids.size === 0) return { kind: 'json', pieces: json };
  const { zipPieces } = await import('./zip/write.ts');
  return {
    kind: 'zip',
    pieces: zipPieces(CAMPAIGN_NAME, json, ids, campaign.pictures.get, settings.onLostPicture),
  };
}

export const ZIP_SIGN_BYTES = 3;

export const isZip = ([p, k, version = 0xff]: Uint8Array): boolean => p === 0x50 && k === 0x4b && version < 8;

const PIECE_BYTES = 256 * 1024;

async function* piecesOf(file: Blob): AsyncGenerator<Uint8Array> {
  for (let at = 0; at < file.size; at += PIECE_BYTES)
    yield new Uint8Array(await file.slice(at, at + PIECE_BYTES).arrayBuffer());
}

/** Takes either kind, as `importCampaign` takes JSON. */
export async function importFile(store: Store, file: Blob): Promise<Imported> {
  return isZip(new Uint8Array(await file.slice(0, ZIP_SIGN_BYTES).arrayBuffer()))
    ? (await import('./zip/read.ts')).importZip(store, file)
    : importCampaign(store, piecesOf(file));
}
