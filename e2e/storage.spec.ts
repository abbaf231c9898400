import { execFileSync } from 'node:child_process';
import { copyFileSync, readFileSync } from 'node:fs';
import { databasePath } from '../src/server/storage/paths.ts';
import { button, dialog, upload } from './support/cast-page.ts';
import { expect, expectAccessible, test, watchForFaults } from './support/fixtures.ts';
import { TestServer } from './support/server.ts';

/** In a process of its own, since libsql keeps a file open, and Windows can't then remove it. */
const runSql = (data: string, sql: string) =>
  execFileSync(process.execPath, [
    '-e',
    'new (require("libsql"))(process.argv[1]).exec(process.argv[2])',
    databasePath(data),
    sql,
  ]);

test('a damaged campaign is shown beside the others, and its backup is brought back', async ({ page }) => {
  const faults = watchForFaults(page);
  const server = new TestServer();
  try {
    copyFileSync('test/fixtures/sqlite/tables-1-campaigns-1.sqlite', databasePath(server.data));
    await (await server.start()).kill();
    runSql(
      server.data,
      `UPDATE campaigns SET record = substr(record, 2) WHERE record LIKE '%"game":"tassar"%';
      INSERT INTO campaigns VALUES ('lost', 2, 0, 'rubbish'); UPDATE seatings SET seating = '{'`,
    );
    await page.goto((await server.start()).url);
    await expect(page.getByText('but there is a backup from')).toBeVisible();
    await expect(page.getByText('there is no backup of it here')).toBeVisible();
    await expect(page.getByText('Its seats were damaged')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Bring back the backup').click();
    await expect(page.locator('.campaign > a')).toHaveCount(2);
    await page.locator('.campaign > a').first().click();
    await expect(page.locator('.play-stage')).toBeVisible();
    expect(faults).toEqual([]);
  } finally {
    await server.dispose();
  }
});

test('an import says what was wrong with the journal before it opens', async ({ table: { page } }) => {
  const file = JSON.parse(readFileSync('test/fixtures/campaign-files/tassar-v1.json', 'utf8'));
  file.journal[1].events = 'rubbish';
  await page.goto('/');
  await upload(page.getByRole('button', { name: /^Import/ }), 'old.json', JSON.stringify(file));
  await expect(dialog(page)).toContainText('has a damaged action');
  await expect(dialog(page)).toContainText('action 2 and those before it can’t be undone');
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  await expect(page.locator('.play-stage')).toBeVisible();
});

// A real IndexedDB ends a transaction at the first wait that isn't its own, which the one in unit tests forgives.
test('release 1’s browser storage is upgraded, and undoes', async ({ table }) => {
  const { page } = table;
  const dump = readFileSync('test/fixtures/every-command/layout-1-campaigns-1-every-command.json', 'utf8');
  await page.goto('/healthz');
  await page.evaluate(async (text) => {
    const { name, version, stores } = JSON.parse(text);
    const opening = indexedDB.open(name, version);
    opening.addEventListener('upgradeneeded', () => {
      for (const { name: shelf, keyPath, keys, values } of stores) {
        const store = opening.result.createObjectStore(shelf, { keyPath });
        values.forEach((value: unknown, at: number) => store.put(value, keyPath ? undefined : keys[at]));
      }
    });
    await new Promise((resolve) => opening.addEventListener('success', resolve));
    opening.result.close();
  }, dump);
  await page.goto('/');
  await page.locator('.campaign > a[href*="/browser/"]').first().click();
  await expect(page.locator('.play-stage')).toBeVisible();
  for (const _step of ['the waiting attack', 'the action before it'])
    await table.send(page.getByRole('button', { name: /^Undo/ }).first());
  await expect(page.getByRole('button', { name: /^Redo/ }).first()).toBeEnabled();
});
