// Saves what IndexedDB holds with a campaign of each game in the middle of an attack, for the test that old data
// opens.
import 'fake-indexeddb/auto';
import { mkdirSync, writeFileSync } from 'node:fs';
import { openDB } from 'idb';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { FORMAT_VERSION } from '../src/table/record.ts';
import { browserStore } from '../src/web/offline/browser-store.ts';
import { requireOpenFormat } from '../test/contracts/formats.ts';
import { saveMidAttack } from './mid-attack.ts';

requireOpenFormat();
const store = browserStore();
for (const game of GAME_IDS) await saveMidAttack(await loadGame(game), store);

const db = await openDB('rollunder');
const stores = await Promise.all(
  [...db.objectStoreNames].map(async (name) => ({
    name,
    keyPath: db.transaction(name).store.keyPath,
    keys: await db.getAllKeys(name),
    values: (await db.getAll(name)) as unknown[],
  })),
);

const path = `test/fixtures/browser/layout-${db.version}-campaigns-${FORMAT_VERSION}.json`;
mkdirSync('test/fixtures/browser', { recursive: true });
writeFileSync(path, `${JSON.stringify({ name: db.name, version: db.version, stores })}\n`);
console.log(path);
