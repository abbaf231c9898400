import type { FileEntry } from '@zip.js/zip.js/lib/zip-core.js';
import { say } from '../../../engine/text.ts';
import type { Imported } from '../../../table/connection.ts';
import type { Store } from '../../../table/store.ts';
import { fitInCampaign } from '../../pictures/checks.ts';
import { MEGABYTE, PICTURE_LIMITS } from '../../pictures/limits.ts';
import { reject } from '../../problem.ts';
import { importCampaign } from '../import.ts';
import { blameZip, checkedPictures, filesIn, nameOf, picturesAmong, unpacked } from './entries.ts';
import { CAMPAIGN_NAME, requireZipSize, ZIP_LIMITS } from './layout.ts';

/** Ours, or else the one JSON file, as when someone has zipped an export that had no pictures. */
function campaignAmong(files: readonly FileEntry[]): FileEntry {
  const ours = files.filter((file) => nameOf(file) === CAMPAIGN_NAME);
  const [file, another] = ours.length > 0 ? ours : files.filter((each) => nameOf(each).endsWith('.json'));
  if (!file) reject('problem.zip.no-campaign');
  if (another) reject(ours.length > 0 ? 'problem.zip.several' : 'problem.zip.no-campaign');
  const { megabytes, ratio } = ZIP_LIMITS.unpacked;
  if (file.uncompressedSize > megabytes * MEGABYTE + ratio * file.compressedSize) reject('problem.zip.bomb');
  return file;
}

/** Also takes one that has been unpacked and zipped again, and passes over the other files in it. */
export async function importZip(store: Store, zip: Blob): Promise<Imported> {
  requireZipSize(zip.size);
  const files = await filesIn(zip).catch(blameZip);
  const campaign = campaignAmong(files);
  const pictures = picturesAmong(files);
  if (!fitInCampaign([...pictures.values()].map((file) => ({ size: file.uncompressedSize }))))
    reject(say('picture.campaign-full', PICTURE_LIMITS.campaign));
  return importCampaign(store, unpacked(campaign), checkedPictures(pictures));
}
