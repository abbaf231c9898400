import { link, newCampaign } from './support/cast-page.ts';
import { device, invite } from './support/devices.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { HeroPage } from './support/hero-page.ts';
import { hurry } from './support/pace.ts';

test('three heroes from nothing take at most six inputs each, and a joining phone makes a fourth', async ({
  page,
  table,
  browser,
}) => {
  const heroes = new HeroPage(page);
  const inputs: number[] = [];
  async function counted(make: () => Promise<string>) {
    heroes.inputs = 0;
    await heroes.open();
    const name = await make();
    inputs.push(heroes.inputs);
    return name;
  }
  await newCampaign(page, 'tassar', 'Three friends');

  await table.screen('play');
  const first = await counted(() => heroes.make({ origin: 'squirrel', role: 'archer' }));
  await expect(table.card(first)).toBeVisible();
  await table.screen('cast');
  await counted(() => heroes.make({ origin: 'hedgehog', role: 'knight', name: 'Nöta' }));
  await counted(() => heroes.surprise());
  console.log(`Inputs for three heroes: ${inputs.join(', ')}`);
  expect(Math.max(...inputs)).toBeLessThanOrEqual(6);

  const faces = page.locator('.tiles .emblem');
  await expect(faces).toHaveCount(3);
  for (const name of ['data-colour', 'data-emblem']) {
    const values = await faces.evaluateAll((all, which) => all.map((each) => each.getAttribute(which)), name);
    expect(new Set(values).size).toBe(3);
  }
  await page.getByRole('link', { name: /Nöta/ }).click();
  await expect(page.locator('.sheet')).toContainText('Knight: Rollunder’s suggestion');
  await link(page, 'Print').click();
  await expect(page.locator('.paper')).toContainText('Knight: Rollunder’s suggestion');
  await table.screen('play');

  const phone = await device(browser, await invite(table));
  const own = new HeroPage(phone.page);
  await own.open();
  await own.pick('mole');
  await own.pick('healer');
  await own.tap(own.maker.locator('[data-step="name"] [data-pick]').last());
  await phone.page.emulateMedia({ reducedMotion: 'reduce' });
  await expectAccessible(phone.page);
  const fourth = await own.maker.locator('[data-hero-name]').innerText();
  await hurry(phone.page, true);
  await own.maker.locator('[data-keep]').dblclick();
  await expect(phone.actor).toHaveText(fourth);

  await page.keyboard.press('Escape');
  await expect(table.log).toContainText(fourth);
  await expect(page.locator('.play-cast article')).toHaveCount(4);
  await table.send(page.getByRole('button', { name: /^Undo/ }));
  await expect(page.locator('.play-cast article')).toHaveCount(3);
  expect(phone.faults).toEqual([]);
});
