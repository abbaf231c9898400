// Records the shape of today's stored format, and makes its fixtures, unless that format is released.
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { FORMAT_VERSION } from '../src/table/record.ts';
import { requireOpenFormat } from '../test/contracts/formats.ts';
import { shapePath, storedShape } from '../test/contracts/stored-shape.ts';
import { saveMidEvening } from '../test/evening-fixture.ts';
import { makeBrowserFixture } from './fixtures/browser.ts';
import { makeEveningFile, makeFightFile } from './fixtures/files.ts';
import { saveMidAttack } from './fixtures/mid-attack.ts';
import { makeSqliteFixture } from './fixtures/sqlite.ts';

requireOpenFormat();
const path = shapePath(FORMAT_VERSION);
mkdirSync(dirname(path), { recursive: true });
writeFileSync(path, await storedShape());
console.log(path);

const games = await Promise.all(GAME_IDS.map(loadGame));
for (const game of games) await makeFightFile(game);
await makeSqliteFixture('sqlite', '', saveMidAttack);
await makeBrowserFixture('browser', '', saveMidAttack);

for (const game of games) await makeEveningFile(game);
await makeSqliteFixture('evening', '-evening', saveMidEvening);
await makeBrowserFixture('evening', '-evening', saveMidEvening);
