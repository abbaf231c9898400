import { say, type Text, words } from '../../engine/text.ts';
import type { Imported } from '../../table/connection.ts';

/** What to tell the GM of a campaign that was not whole. */
export function lossesOf({
  name,
  damaged,
  undoEnds,
  missingPictures,
}: Omit<Imported, 'id' | 'actions'>): Text[] {
  const campaign = { name: words(name) };
  return [
    ...(damaged > 0 ? [say('campaign.damaged-entries', { ...campaign, count: damaged })] : []),
    ...(undoEnds > 0 ? [say('campaign.undo-ends', { ...campaign, number: words(String(undoEnds)) })] : []),
    ...(missingPictures ? [say('campaign.missing-pictures', { ...campaign, count: missingPictures })] : []),
  ];
}
