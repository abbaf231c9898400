import { readdirSync, readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { button, upload } from './support/cast-page.ts';
import { test as base, expect, expectAccessible, PHONE } from './support/fixtures.ts';
import { playOn, playUntil } from './support/playing.ts';
import { StaticHost } from './support/static-host.ts';
import { TablePage } from './support/table-page.ts';

const test = base.extend<{ host: StaticHost }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern
  async host({}, use) {
    const host = await new StaticHost().start();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const untilCached = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated', null, {
    timeout: 90_000,
  });

async function note({ page }: TablePage, text: string) {
  await page.getByRole('button', { name: 'Write in the log' }).click();
  await page.getByLabel('What happened').fill(text);
  await page.locator('dialog .button-primary').click();
}

test.describe('as an installed app', () => {
  test.use({ serviceWorkers: 'allow' });

  test('it is updated when accepted, and then a fight goes on with no network, under a sub-path, across a reload', async ({
    page,
    context,
    table,
    host,
  }) => {
    await table.openExample('tristat', './');
    await untilCached(page);
    const devTools = await context.newCDPSession(page);
    const { errors, manifest } = await devTools.send('Page.getAppManifest');
    expect({ errors, start: manifest.startUrl, scope: manifest.scope }).toEqual({
      errors: [],
      start: host.url,
      scope: host.url,
    });

    await test.step('an update waits until it is accepted, and the campaign is still there', async () => {
      const prompt = page.getByText('A new version of Rollunder is ready.');
      const newVersion = page.locator('meta[name="new-version"]');
      await note(table, 'Before the update');
      await expect(prompt).toBeHidden();

      host.rewrite = {
        'index.html': (html) => html.replace('<head>', '<head><meta name="new-version" />'),
        'sw.js': (script) => script.replace(/(?<=index\.html",revision:")\w+/, 'new'),
      };
      await page.evaluate(async () => {
        await (await navigator.serviceWorker.ready).update();
      });
      await page.getByRole('button', { name: 'Later' }).click();
      await expect(prompt).toBeHidden();
      await page.reload();
      await expect(prompt).toBeVisible();
      await expect(newVersion).toHaveCount(0);

      await page.getByRole('button', { name: 'Update', exact: true }).click();
      await expect(newVersion).toHaveCount(1);
      await expect(table.log).toContainText('Before the update');
      await expect(prompt).toBeHidden();
    });

    const askedForApi = () => host.requests.filter((path) => path.includes('/api/')).length;
    const before = askedForApi();
    await page.evaluate(() => fetch('api/server'));
    await page.goto('api/server').catch(() => {});
    expect(askedForApi(), 'the worker leaves /api alone').toBeGreaterThanOrEqual(before + 2);

    host.stop();
    await context.setOffline(true);
    await table.openExample('tassar', './?from=a-link');
    await expect(page.locator('[data-odds]'), 'the odds’ worker is cached too').toBeVisible();
    await table.scene('start-fight');
    await table.answerAll();
    await playUntil(table, '[data-question]');
    const question = table.questions.first().locator('legend').first();
    const [log, asked] = [await table.log.innerText(), await question.innerText()];

    await page.reload();
    await expect(question).toHaveText(asked, { useInnerText: true });
    await expect(table.log).toHaveText(log, { useInnerText: true });
    await table.answerAll();
    await expect(table.log).not.toHaveText(log, { useInnerText: true });

    await table.screen('rules');
    await expect(page.locator('[data-rule="tassar/parry"]')).toBeAttached();

    await table.screen('cast');
    await upload(
      button(page, 'Import'),
      'a.csv',
      Buffer.from('Namn;STY;SNA;KUN;TÅL\nBörje;4;8;6;4', 'latin1'),
    );
    await expect(page.locator('dialog')).toContainText('is read as Windows');
  });
});

test('two tabs follow each other, and one closes when the other deletes the campaign', async ({
  page,
  context,
  table,
}) => {
  await table.openExample('tassar', './');
  const other = await TablePage.on(await context.newPage());
  await other.page.goto(page.url());
  await note(other, 'From the second tab');
  await expect(table.log).toContainText('From the second tab');
  await table.undo();
  await expect(other.log).not.toContainText('From the second tab');

  await page.getByRole('link', { name: 'All campaigns' }).click();
  await page.getByRole('button', { name: /^Delete / }).click();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(other.page.getByText('That campaign is not here.')).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the app asks for lasting storage, says where a campaign lives, and reminds to export it', async ({
    page,
    table,
  }) => {
    await page.addInitScript(() => {
      navigator.storage.persist = async () => {
        sessionStorage['asked'] = 'yes';
        return false;
      };
    });
    await table.openExample('tassar', './');
    expect(await page.evaluate(() => sessionStorage['asked'])).toBe('yes');
    const reminder = page.getByText('This campaign lives only in this browser.');
    await expect(reminder).toBeHidden();

    // As if a long evening had gone by since the last export.
    const id = /browser\/(\w+)/.exec(page.url())![1];
    await page.evaluate((key) => localStorage.setItem(key, '{"actions":-40}'), `rollunder.v1.exported.${id}`);
    await page.reload();
    await expect(reminder).toBeVisible();
    await expectAccessible(page);
    await Promise.all([page.waitForEvent('download'), page.getByRole('button', { name: 'Export' }).click()]);
    await expect(reminder).toBeHidden();

    await page.getByRole('button', { name: 'Menu', exact: true }).click();
    await expect(page.getByRole('dialog')).toContainText(/Kept only in this browser.*Last exported/);
  });
});

const FIXTURES = 'test/fixtures/browser';

type Dump = {
  name: string;
  version: number;
  stores: { name: string; keyPath: string | null; keys: IDBValidKey[]; values: unknown[] }[];
};

/** Runs in the page, and uses none of the app's code. */
function restore({ name, version, stores }: Dump) {
  return new Promise<void>((resolve, reject) => {
    const opening = indexedDB.open(name, version);
    opening.onupgradeneeded = () => {
      for (const { name: storeName, keyPath, keys, values } of stores) {
        const store = opening.result.createObjectStore(storeName, { keyPath });
        values.forEach((value, index) => store.add(value, keyPath ? undefined : keys[index]));
      }
    };
    opening.onsuccess = () => resolve(opening.result.close());
    opening.onerror = () => reject(opening.error!);
  });
}

// The newest layout. storage.spec.ts upgrades the oldest, and test/release-1.test.ts opens them all.
const newest = readdirSync(FIXTURES).toSorted().at(-1)!;

test(`the campaigns in ${newest} open in the middle of an attack, and play on`, async ({ page, table }) => {
  await page.goto('icon.svg');
  await page.evaluate(restore, JSON.parse(readFileSync(`${FIXTURES}/${newest}`, 'utf8')) as Dump);
  for (const index of [0, 1]) {
    await page.goto('./');
    await expect(page.locator('.campaign')).toHaveCount(2);
    // The one that was played last is listed first.
    await page.locator('.campaign a').last().click();
    await expect(table.questions.first(), `campaign ${index}`).toBeVisible();
    await table.answerAll();
    const played = await table.log.innerText();
    // The second undo reaches into the stored journal.
    await table.undo();
    await table.undo();
    await table.send(page.getByRole('button', { name: /^Redo/ }));
    await table.send(page.getByRole('button', { name: /^Redo/ }));
    await expect(table.log).toHaveText(played, { useInnerText: true });
    await playOn(table);
  }
});
