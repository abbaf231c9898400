import { newState } from '../src/engine/new-state.ts';
import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { invite, seated } from './support/devices.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { television } from './support/stage-page.ts';

test.use(PHONE);

test('the GM sees the verdict while adding foes, has it made deadly, and alone is warned when the fight turns grim', async ({
  table,
  page,
  server,
  browser,
}) => {
  const game = await loadGame('tassar');
  const cast = [{ name: 'Tilda', rolls: 'app' as const, sheet: game.content.templates.tough }];
  await page.goto(`/#/server/${await postCampaign(server.url, newState(game, { cast }))}/play`);
  await page.getByRole('button', { name: 'Add foes' }).first().click();
  const verdict = page.locator('.verdict');
  const deadly = verdict.getByRole('button', { name: 'Deadly' });
  await expect(deadly).toBeDisabled();
  const place = await deadly.boundingBox();

  const foxes = page.locator('.foe-list > li', { hasText: 'Fox' }).locator('input');
  await foxes.fill('1');
  await expect(verdict).toHaveAttribute('data-verdict', 'hopeless');
  await verdict.getByRole('button', { name: 'Easy' }).click();
  await expect(verdict.locator('output')).toContainText(
    'No number makes it easy: with only 1 it is already hopeless.',
  );
  await foxes.fill('0');

  await page.locator('[data-template="weak"]').click();
  await expect(verdict.locator('output')).toContainText('This fight is easy.');
  await deadly.click();
  await expect(verdict.locator('output')).toContainText(/are a proposal.*This fight is deadly/);
  expect(await deadly.boundingBox()).toEqual(place);
  await expectAccessible(page);
  await page.locator('.foe-list input').first().fill('1');
  await table.submit();

  const phone = await seated(browser, table);
  await invite(table);
  const tv = await television(browser, table);
  await page.keyboard.press('Escape');
  await table.scene('start-fight');
  const outlook = page.locator('.outlook');
  await expect(outlook).toHaveAttribute('data-status', 'none');
  await outlook.click();
  await expect(outlook).toContainText(/Heroes win >?9\d%/);

  await page.getByRole('button', { name: 'Add foes' }).first().click();
  await foxes.fill('1');
  await expect(verdict).toContainText('From this point in the fight. With the foe already here.');
  await table.submit();
  await expect(page.locator('[aria-live] .toast')).toContainText('The fight has turned grim.');
  await expect(outlook).toHaveAttribute('data-grim', 'true');
  await expect(page.locator('.outlook-tag')).toBeInViewport();
  await expect(phone.card('Fox')).toBeVisible();
  await expect(tv.face('Fox')).toBeVisible();
  for (const guest of [phone, tv]) {
    await expect(guest.page.locator('.outlook, .outlook-tag, .toast')).toHaveCount(0);
  }
  await page.reload();
  await expect(outlook).toHaveAttribute('data-status', 'done');
  await expect(outlook).toHaveAttribute('data-grim', 'true');
  expect(await page.locator('.toast').count()).toBe(0);
  await table.undo();
  await expect(outlook).toHaveAttribute('data-grim', 'false');
});
