import { newCampaign, writeCampaignFile } from '../src/files/campaign/format.ts';
import { loadGame } from '../src/games/index.ts';
import { crowdedExample } from '../test/crowd.ts';
import { ageTheStage, tooNewForTheStage } from '../test/old-browsers.ts';
import { upload } from './support/cast-page.ts';
import { expect, expectAccessible, test } from './support/fixtures.ts';
import { secondWindow } from './support/stage-page.ts';
import { StaticHost } from './support/static-host.ts';

test('with no server, a second window asks a hero to roll, shows her dice, and fits twelve foes', async ({
  page,
  context,
  table,
}) => {
  const game = await loadGame('tassar');
  const state = crowdedExample(game, { heroes: 6, crowd: 11, onBoard: true });
  state.cast[0]!.name = 'Nöta';
  state.cast[1]!.name = 'Hasselsvans Nötknäpparen den tredje';
  const host = await new StaticHost().start();
  await context.addInitScript(ageTheStage, tooNewForTheStage());
  await page.goto(host.url);
  await upload(
    page.getByRole('button', { name: /^Import/ }),
    'crowd.json',
    writeCampaignFile(newCampaign(game, state)),
  );
  await table.select('Nöta');
  const stage = await secondWindow(table);
  await expect(stage.page.locator('[data-stage-face]')).toHaveCount(18);
  await expect(stage.page.locator('[data-sound]')).toHaveAttribute('aria-pressed', 'false');

  await table.open('check');
  await table.submit();
  await expect(stage.moment('question')).toContainText(/Nöta: roll \d+ or less/);
  await stage.expectFits();
  // The controls are judged as they are when someone reaches for them.
  await stage.page.mouse.move(9, 9);
  await expectAccessible(stage.page);
  await stage.page.setViewportSize({ width: 1024, height: 768 });
  await stage.expectFits();

  await table.roll([1, 1]);
  const dice = stage.moment('result').filter({ hasText: 'Special success!' }).locator('.die');
  await expect(dice).toHaveCount(2);
  expect((await dice.first().boundingBox())!.height).toBeGreaterThan(768 / 11);
  await stage.expectFits();
  expect(stage.faults).toEqual([]);
  host.stop();
});
