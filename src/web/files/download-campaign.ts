import type { Home } from '../../table/connection.ts';

export async function downloadCampaign(home: Home, id: string): Promise<void> {
  const [{ writeCampaignFile }, campaign] = await Promise.all([
    import('../../files/campaign-file.ts'),
    home.read(id),
  ]);
  const link = document.createElement('a');
  link.href = URL.createObjectURL(new Blob([writeCampaignFile(campaign)], { type: 'application/json' }));
  link.download = `${campaign.state.name}.rollunder.json`;
  link.click();
}
