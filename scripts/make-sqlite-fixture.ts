// Saves a campaign of each game in the middle of an attack, in today's format, for the test that old data opens.
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isHero } from '../src/engine/state.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { Passes } from '../src/server/passes.ts';
import { copyDatabase } from '../src/server/storage/copy.ts';
import { openDataFolder } from '../src/server/storage/data-folder.ts';
import { TABLE_STEPS } from '../src/server/storage/schema.ts';
import { sqliteStore } from '../src/server/storage/sqlite-store.ts';
import { FORMAT_VERSION } from '../src/table/record.ts';
import { readCampaign } from '../test/campaigns.ts';
import { requireOpenFormat } from '../test/contracts/formats.ts';
import { saveMidAttack } from './mid-attack.ts';

requireOpenFormat();
const path = `test/fixtures/sqlite/tables-${TABLE_STEPS.length}-campaigns-${FORMAT_VERSION}.sqlite`;
mkdirSync('test/fixtures/sqlite', { recursive: true });
const folder = mkdtempSync(join(tmpdir(), 'rollunder-'));
const { db, close } = openDataFolder(folder);
const passes = new Passes(db);
const store = sqliteStore(db);
for (const game of GAME_IDS) {
  const id = await saveMidAttack(await loadGame(game), store);
  const characters = (await readCampaign(store, id)).state.cast.filter(isHero).map((hero) => hero.id);
  const seat = { id: 'seat', name: 'Player', characters, token: `seat-${game}` };
  passes.save(id, { invitation: `invitation-${game}`, tv: `tv-${game}`, seats: [seat] });
}
copyDatabase(db, path, `${path}.partial`);
close();
rmSync(folder, { recursive: true });
console.log(path);
