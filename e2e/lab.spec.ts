import { execFileSync } from 'node:child_process';
import type { Page } from '@playwright/test';
import { example } from './support/campaigns.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';

/** A fight with no board costs a fraction of one on it. */
async function exampleOffBoard() {
  const { board: _board, ...state } = await example('tassar');
  return { ...state, cast: state.cast.map(({ at: _at, ...each }) => each) };
}

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

async function setPrecision(page: Page, points: string) {
  await page.getByText('Tactics and precision').click();
  await button(page, points).click();
}

async function run(page: Page) {
  await button(page, 'Fight it out').click();
  await expect(page.locator('.lab')).toHaveAttribute('data-status', 'done', { timeout: 60_000 });
}

const cli = (input: string, ...args: string[]) =>
  JSON.parse(
    execFileSync(process.execPath, ['dist/cli/main.js', ...args, '--json'], { input, encoding: 'utf8' }),
  );

test('the lab gives what the command line gives on three threads, tells a fight, and sends its foes to the table', async ({
  begin,
  table,
  page,
}) => {
  const state = await exampleOffBoard();
  await begin(state, 'lab');
  await setPrecision(page, '±3');
  await run(page);

  const cast = state.cast.map(({ sheet, side, tactics, leader }, index) => ({
    name: `Fighter ${'ABCDEFGH'[index]}`,
    side,
    tactics,
    leader,
    ...sheet,
  }));
  const file = JSON.stringify({ game: 'tassar', options: { morale: 'on' }, cast });
  const { wins } = cli(file, 'sim', '-', '--within', '3', '--seed', '1', '--threads', '3');
  await expect(page.locator('[data-wins]')).toHaveAttribute('data-wins', String(wins.heroes));
  await expect(page.locator('.lab-risks tbody tr')).toHaveCount(3);
  await expectAccessible(page);

  await button(page, 'The worst fight').click();
  await expect(page.locator('.lab-log').locator('.passage .die').first()).toBeVisible();
  await page.keyboard.press('Escape');

  await page.getByLabel('More foes').selectOption({ index: 1 });
  await expect(page.locator('[data-wins]')).toHaveCount(0);
  await run(page);
  expect(Number(await page.locator('[data-wins]').getAttribute('data-wins'))).toBeLessThan(wins.heroes);
  await table.send(button(page, 'Send these foes to the table'));
  await expect(table.card('Rat captain 2')).toBeVisible();

  await table.screen('lab');
  await expect(page.locator('.lab-newcomer')).toHaveCount(0);
  await run(page);
  await table.undo();
  await expect(page.locator('.lab-results .notice')).toContainText('Things have changed');
  await expect(page.locator('[data-wins]')).toHaveCount(0);
});

test('the page stays responsive during a long run on a board, which shows live results and can be stopped', async ({
  begin,
  page,
}) => {
  await begin(await example('tristat'), 'lab');
  await setPrecision(page, '±0.1');
  await button(page, 'Fight it out').click();
  const wins = page.locator('[data-wins]');
  const early = await wins.getAttribute('data-wins');
  await expect(wins).not.toHaveAttribute('data-wins', early ?? '');
  expect(page.workers().some((worker) => worker.url().includes('simulation.worker'))).toBe(true);

  await button(page, 'A typical fight').click();
  await expect(page.locator('dialog [data-token]').first()).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.locator('.lab')).toHaveAttribute('data-status', 'running');

  await button(page, 'Stop').click();
  await expect(page.getByText('Stopped early.')).toBeVisible();
  await expect(wins).toBeVisible();

  await button(page, 'A typical fight').click();
  await page.locator('[data-step-on]').click();
  await expect(page.locator('.lab-now')).toContainText('The fight begins');
  await expect(page.locator('dialog [data-token]')).toHaveCount(6);
  await page.getByText('The whole log').click();
  await expect(page.locator('.lab-log .passage .die').first()).toBeVisible();
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the lab finds how many foes the heroes can take, and what a change of weapon does', async ({
    begin,
    table,
    page,
  }) => {
    await begin(await exampleOffBoard(), 'lab');
    await setPrecision(page, '±3');
    await button(page, 'How many?').click();
    await page.getByLabel('How many of these can they take?').selectOption({ index: 1 });
    await run(page);
    const most = Number(await page.locator('[data-most]').getAttribute('data-most'));
    expect(most).toBeGreaterThan(0);
    const risks = await page.locator('[data-most] li').allTextContents();
    expect(risks.map((line) => Number(/([\d.]+)%/.exec(line)?.[1]) > 10)).toEqual([false, true]);
    await expectAccessible(page);
    await table.send(button(page, 'Send these foes to the table'));
    expect((await storedCampaign(page)).state.cast).toHaveLength(3 + most);
    await table.undo();
    await expect(table.card('Rat captain')).toBeVisible();
    await table.screen('lab');

    await button(page, 'Compare').click();
    await page.getByLabel('To', { exact: true }).selectOption('fist');
    await run(page);
    await expect(page.locator('[data-difference]')).toContainText('With the change, the heroes win');
    const [armed, unarmed] = await page
      .locator('[data-wins]')
      .evaluateAll((all) => all.map((each) => Number(each.getAttribute('data-wins'))));
    expect(unarmed).toBeLessThan(armed!);
    await expectAccessible(page);
  });
});
