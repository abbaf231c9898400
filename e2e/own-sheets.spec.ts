import { playScripted } from '../src/engine/hosts/script-host.ts';
import { seededDie } from '../src/engine/random.ts';
import { loadGame } from '../src/games/index.ts';
import { crowdedExample } from '../test/crowd.ts';
import { postCampaign } from '../test/live/client.ts';
import { invite, join } from './support/devices.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

test.use(PHONE);

test('the GM reads a foe’s notes on its turn, while a player keeps their own sheet and never sees them', async ({
  browser,
  server,
  page,
  table,
}) => {
  const game = await loadGame('tassar');
  let state = crowdedExample(game, { heroes: 2, crowd: 4, onBoard: true });
  const play = (command: object) =>
    (state = playScripted(game, state, command as never, {}, seededDie(1)).state);
  const boss = state.cast.find(({ name }) => name === 'Boss')!.id;
  play({
    do: 'edit',
    who: boss,
    profile: { notes: `Fears fire.\n${'Owes the miller. '.repeat(30)}\nThe end.` },
  });
  play({ do: 'start-fight' });
  while (game.rules.acting(state)[0] !== boss) play({ do: 'end-turn', by: game.rules.acting(state)[0] });
  await page.goto(`/#/server/${await postCampaign(server.url, state)}/play`);

  const notes = page.locator('.foe-notes');
  await expect(notes).toContainText('Boss Fears fire.');
  await expect(notes).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.action-panel [data-submit]')).toBeInViewport({ ratio: 1 });
  await notes.click();
  await expect(page.getByRole('dialog').getByText('The end.')).toBeVisible();
  await page.keyboard.press('Escape');

  const ada = await join(browser, await invite(table), 'Ada');
  await expect(ada.page.locator('.play')).not.toContainText(/Fears fire|Notes on/);
  await ada.page.getByRole('link', { name: 'Cast' }).click();
  await ada.page.getByRole('link', { name: ada.hero }).click();
  await ada.page.getByRole('link', { name: 'Edit' }).click();
  await ada.page.getByLabel('Your notes').fill('Ask the miller');
  const name = ada.page.getByLabel('Name', { exact: true });
  await expect(name).toHaveCount(0);
  await page.getByText('Players edit their own sheets').click();
  await name.fill('Tilly');
  await expect(ada.page.getByLabel('The GM’s notes')).toHaveCount(0);
  await ada.page.getByRole('button', { name: 'Save' }).click();
  await expect(ada.page.locator('.sheet')).toContainText('Ask the miller');
  await expect(page.locator('.play-log')).toContainText(
    `Tilly: Name ${ada.hero} → Tilly, “Ask the miller” added to Player’s notes.`,
  );
  expect(ada.faults).toEqual([]);
});
