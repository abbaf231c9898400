import type { Home } from '../../table/connection.ts';
import { noteExport } from '../offline/exports.ts';
import { download } from './download.ts';

export async function downloadCampaign(home: Home, id: string): Promise<void> {
  const [{ writeCampaignFile }, campaign] = await Promise.all([
    import('../../files/campaign-file.ts'),
    home.read(id),
  ]);
  download(`${campaign.state.name}.rollunder`, 'json', writeCampaignFile(campaign));
  noteExport(id, campaign.cursor);
}
