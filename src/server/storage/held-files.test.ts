import fs, { existsSync, readdirSync, readlinkSync, realpathSync, writeFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { expect, onTestFinished, test, vi } from 'vitest';
import { runSql, twoCampaigns } from '../../../test/live/two-campaigns.ts';
import { backUp, listBackups } from './backups.ts';
import { openDataFolder } from './data-folder.ts';
import { databasePath } from './paths.ts';
import { restore } from './restore.ts';
import { DRIVERS } from './sqlite.ts';
import { review } from './upkeep.ts';

function refuseIfOpen(...paths: unknown[]): void {
  const open = readdirSync('/proc/self/fd').flatMap((fd) => {
    try {
      return readlinkSync(`/proc/self/fd/${fd}`);
    } catch {
      return [];
    }
  });
  if (paths.some((path) => typeof path === 'string' && existsSync(path) && open.includes(realpathSync(path))))
    throw Object.assign(new Error('EBUSY: resource busy or locked'), { code: 'EBUSY' });
}

/** Makes Linux refuse what Windows does. */
function holdOpenFiles(): void {
  if (process.platform !== 'linux') return;
  const guard = (module, name: string) => {
    const real = module[name];
    return vi.spyOn(module, name).mockImplementation((...args) => (refuseIfOpen(...args), real(...args)));
  };
  const spies = ['rename', 'rm'].flatMap((name) => [guard(fs.promises, name), guard(fs, `${name}Sync`)]);
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
}

const driver = DRIVERS.libsql();

test.each([
  ['sound', () => {}],
  ['damaged', (path: string) => writeFileSync(path, 'rubbish'.repeat(999))],
])('a restore replaces a %s database, though an open file can’t be moved', async (_, change) => {
  const { data, cli } = await twoCampaigns();
  runSql(data, 'DELETE FROM campaigns');
  change(databasePath(data));
  holdOpenFiles();
  const { kept } = await restore(data, listBackups(data)[0]!.path, driver);
  expect(existsSync(kept!)).toBe(true);
  expect((await cli('campaigns')).out).toContain('Mill');
});

test('backups that have just been read are kept and rotated, though an open file can’t be moved', async () => {
  const { data, mill } = await twoCampaigns();
  runSql(data, `DELETE FROM entries WHERE campaign = '${mill}' AND number = 3`);
  const { db, close } = openDataFolder(data, { driver });
  onTestFinished(close);
  holdOpenFiles();
  for (let day = 1; day <= 9; day++) backUp(db, data, 'routine', new Date(2021, 0, day));
  await review(db, data);
  const occasions = listBackups(data).map(({ name }) => name.replace(/^.*Z-|\.sqlite/g, ''));
  expect(occasions).toEqual([...Array(8).fill('routine'), 'before-damage']);
});
