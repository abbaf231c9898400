import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

test.use(PHONE);

for (const [game, skill, name] of [
  ['tassar', 'swim', 'Swim'],
  ['tristat', 'driving', 'Driving'],
]) {
  test(`three heroes of ${game} make a check on real dice in nine taps, with a board and without`, async ({
    page,
    table,
  }) => {
    const pads = page.locator('.compact-pad');
    const places = () =>
      pads.evaluateAll((all) => all.map((pad) => pad.getBoundingClientRect().toJSON() as DOMRect));

    async function askEveryone(option: string) {
      table.taps = 0;
      await table.tap(page.locator('[data-ask-everyone]'));
      await expect(page.locator(`dialog [data-option="${option}"]`)).toHaveAttribute('aria-pressed', 'false');
      await table.set('trait', option);
      await table.submit();
      await expect(pads).toHaveCount(3);
      for (const pad of await pads.all()) await expect(pad).toBeInViewport({ ratio: 1 });
      const [first, second, third] = await pads.locator('legend b').allInnerTexts();
      const before = await places();
      await table.roll([6, 6], 'check', third);
      await table.roll([1, 1], 'check', first);
      expect(await places()).toEqual(before);
      await table.roll([1, 1], 'check', second);
      expect(table.taps).toBeLessThanOrEqual(9);
      await expect(table.log.locator('[data-entry]').first()).toContainText(
        new RegExp(`${first}.* and ${second}.* pass\\. ${third}.* fails\\.`),
      );
    }

    await table.openExample(game!);
    await expect(page.locator('.play-board')).toBeVisible();
    await askEveryone(game === 'tassar' ? 'knowledge' : 'mind');
    await table.putBoardAway();
    await askEveryone(`skill:${skill}`);

    await page.reload();
    await page.locator('.turn-slot > button').nth(1).click();
    await expect(page.locator('[data-form="check"] option:checked')).toContainText(name!);
  });
}

test('the tray rolls while a question waits, keeps what is typed, and offers it again', async ({
  page,
  table,
}) => {
  await table.openExample('tassar');
  await table.scene('start-fight');
  const formula = page.getByLabel('Other dice');
  await page.locator('[data-tray]').click();
  await table.send(page.locator('[data-formula="d20"]'));
  await expect(page.locator('.tray-result')).toContainText(/The GM rolls d20 and gets \d+/);
  await formula.fill('300T4+2');
  await formula.press('Enter');
  await expect(page.locator('.tray-problem')).toHaveText('The tray holds at most 100 dice at a time.');
  await expectAccessible(page);

  await page.reload();
  await page.locator('[data-tray]').click();
  await expect(formula).toHaveValue('300T4+2');
  await formula.fill('3T4+2');
  await table.press('Enter');
  await expect(page.locator('.tray-result .die')).toHaveCount(3);
  await expect(page.locator('[data-formula="3T4+2"]')).toHaveText('3d4+2');
  await expect(table.questions).toHaveCount(3);
});
