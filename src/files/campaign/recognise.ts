import { ADVENTURE_FORMAT } from '../adventure/format.ts';
import { reject } from '../problem.ts';

/** What a campaign file says it is. */
export const CAMPAIGN_FORMAT = 'rollunder-campaign';

/** Enough of a file's start to tell a campaign or an adventure by. */
export const OPENING_BYTES = 200;

function recogniser(format: string, stem: string): (text: string) => boolean {
  const saysSo = new RegExp(`"format"\\s*:\\s*"${format}"`);
  // A zip begins with a short header, and then the name of its first file.
  const ourZip = new RegExp(`^PK\\p{Cc}{2}.{1,26}${stem}\\.json`, 'su');
  return (text) => ourZip.test(text) || (/^\s*\{/.test(text) && saysSo.test(text));
}

export const isCampaign = recogniser(CAMPAIGN_FORMAT, 'campaign');

export const isAdventure = recogniser(ADVENTURE_FORMAT, 'adventure');

/** Comes before all other checks of a cast's file, whose size, quotes and depth would get the blame. */
export function refuseCampaign(text: string): void {
  if (isCampaign(text)) reject('problem.is-a-campaign');
  if (isAdventure(text)) reject('problem.is-an-adventure');
}
