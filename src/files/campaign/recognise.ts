import { reject } from '../problem.ts';
import { CAMPAIGN_FORMAT } from './format.ts';

/** Enough of a file's start to tell a campaign by. */
export const OPENING_BYTES = 200;

const SAYS_SO = new RegExp(`"format"\\s*:\\s*"${CAMPAIGN_FORMAT}"`);

/** A zip begins with a short header, and then the name of its first file. */
const OUR_ZIP = /^PK\p{Cc}{2}.{1,26}campaign\.json/su;

/** Comes before all other checks of a cast's file, whose size, quotes and depth would get the blame. */
export function refuseCampaign(text: string): void {
  if (OUR_ZIP.test(text) || (/^\s*\{/.test(text) && SAYS_SO.test(text))) reject('problem.is-a-campaign');
}
