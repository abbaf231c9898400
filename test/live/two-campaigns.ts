import { loadGame } from '../../src/games/index.ts';
import { backUp } from '../../src/server/storage/backups.ts';
import { openDataFolder } from '../../src/server/storage/data-folder.ts';
import { sqliteStore } from '../../src/server/storage/sqlite-store.ts';
import { addCampaign } from '../campaigns.ts';
import { rollunder } from '../command-line.ts';
import { exampleState } from '../open-table.ts';
import { playAt } from '../played-campaign.ts';
import { scratchFolder } from './scratch.ts';

export const game = await loadGame('tassar');

export const NOTES = 30;

export async function campaignOfNotes(name: string) {
  const table = await playAt(game, { ...exampleState(game), name });
  for (let number = 1; number <= NOTES; number++) await table.act({ do: 'note', text: `${name} ${number}.` });
  return table.campaign();
}

export function runSql(data: string, sql: string): void {
  const { db, close } = openDataFolder(data);
  db.exec(sql);
  close();
}

const [MILL, POND] = [await campaignOfNotes('Mill'), await campaignOfNotes('Pond')];

/** A data folder with the campaigns Mill and Pond, and a backup that is old enough for another to be due. */
export async function twoCampaigns() {
  const data = scratchFolder();
  const { db, close } = openDataFolder(data);
  const mill = await addCampaign(sqliteStore(db), MILL);
  const pond = await addCampaign(sqliteStore(db), POND);
  backUp(db, data, 'routine', new Date('2020-02-03T12:00Z'));
  close();
  return { data, mill, pond, cli: (...args: string[]) => rollunder(...args, '--data', data) };
}
