// Saves a campaign of each game in the middle of an attack, in today's format, for the test that old data opens.
// Run it when a format's version rises. A fixture of a released version is never made again.
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { isHero } from '../src/engine/state.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { Passes } from '../src/server/passes.ts';
import { copyDatabase } from '../src/server/storage/backups.ts';
import { openDataFolder } from '../src/server/storage/data-folder.ts';
import { FORMATS } from '../src/server/storage/schema.ts';
import { sqliteStore } from '../src/server/storage/sqlite-store.ts';
import { saveMidAttack } from './mid-attack.ts';

const path = `test/fixtures/sqlite/tables-${FORMATS.steps.length}-campaigns-${FORMATS.campaignVersion}.sqlite`;
if (existsSync(path)) throw new Error(`${path} exists`);
mkdirSync('test/fixtures/sqlite', { recursive: true });
const folder = mkdtempSync(join(tmpdir(), 'rollunder-'));
const { db, close } = openDataFolder(folder);
const passes = new Passes(db);
const store = sqliteStore(db);
for (const game of GAME_IDS) {
  const id = await saveMidAttack(await loadGame(game), store);
  const characters = (await store.load(id))?.state.cast.filter(isHero).map((hero) => hero.id) ?? [];
  const seat = { id: 'seat', name: 'Player', characters, token: `seat-${game}` };
  passes.save(id, { invitation: `invitation-${game}`, tv: `tv-${game}`, seats: [seat] });
}
copyDatabase(db, path, `${path}.partial`);
close();
rmSync(folder, { recursive: true });
console.log(path);
