import type { Home } from '../../table/connection.ts';
import { noteExport } from '../offline/exports.ts';
import { download } from './download.ts';

export async function downloadCampaign(home: Home, id: string): Promise<void> {
  const [file, campaigns] = await Promise.all([home.export(id), home.list()]);
  const { name = '', actions = 0 } = campaigns.find((each) => each.id === id) ?? {};
  download(`${name}.rollunder`, file.type === 'application/zip' ? 'zip' : 'json', file);
  noteExport(id, actions);
}
