import type { Language } from '../../engine/text.ts';
import { readCampaignFile } from '../../files/campaign-file.ts';
import { SHARED_CATALOGUES } from '../../files/catalogues.ts';
import { FILE_LIMITS } from '../../files/limits.ts';
import type { Campaign } from '../../table/record.ts';
import { createTranslator } from '../../text/translator.ts';
import { bytesOf, type Reading, refused } from './read-file.ts';

export async function readCampaign(file: File, language: Language): Promise<Reading<Campaign>> {
  try {
    const content = await readCampaignFile(await bytesOf(file, FILE_LIMITS.campaignBytes));
    return { file: file.name, content, problems: [] };
  } catch (error) {
    return refused(file, createTranslator(language, SHARED_CATALOGUES[language]), error);
  }
}
