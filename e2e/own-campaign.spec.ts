import {
  button,
  dialog,
  downloaded,
  fillIn,
  link,
  newCampaign,
  openExport,
  type Step,
  upload,
} from './support/cast-page.ts';
import { expect, test, watchForFaults } from './support/fixtures.ts';
import { playedIn } from './support/games.ts';
import { carryAPhoto } from './support/pictures.ts';
import { playOn, storedCampaign } from './support/playing.ts';

const HERO = '<b>Tilda</b>';
const FOE = '=1+1';
const WEAPON = 'Darning needle';

const GAMES = {
  tassar: {
    weapon: ['attackValue', '9'],
    rule: ['failedDefence', 'no-effect'],
    sheet: [
      ['Strength', 9],
      ['Speed', 9],
      ['Toughness', 30],
    ] satisfies Step[],
  },
  tristat: {
    weapon: ['damage', '9+d6'],
    rule: ['armourOrder', 'before-multiplier'],
    sheet: [
      ['Body', 12],
      ['Mind', 12],
      ['Soul', 12],
    ] satisfies Step[],
  },
} as const;

for (const game of playedIn('tristat')) {
  const { weapon, rule, sheet } = GAMES[game];

  test(`${game}: a campaign made from nothing is fought in, exported, and the same in a clean browser`, async ({
    table,
    page,
    browser,
    server,
  }) => {
    await newCampaign(page, game, 'Our <i>own</i> game');
    const root = page.url().replace(/\/cast$/, '');

    await page.goto(`${root}/rules/tables/weapons`);
    await page.locator('[data-add-row]').click();
    await dialog(page).locator('[data-column="name"]').fill(WEAPON);
    await dialog(page)
      .locator(`[data-column="${weapon[0]}"] input, input[data-column="${weapon[0]}"]`)
      .fill(weapon[1]);
    await table.submit();
    await page.goto(`${root}/rules/options`);
    await table.send(page.locator(`[data-house-rule="${rule[0]}"] [data-option="${rule[1]}"]`));

    await table.screen('cast');
    await link(page, 'Copy a sheet').click();
    await fillIn(table, [['Name', HERO], ...sheet, { tap: 'Add a weapon', pick: WEAPON }]);
    await table.send(button(page, 'Save'));

    await table.screen('play');
    await table.send(button(page, 'Real dice'));
    await button(page, 'Add foes').click();
    await page.getByLabel('Improvise a foe').fill(FOE);
    await page.locator('[data-template="weak"]').click();
    await table.submit();
    await table.scene('start-fight');
    while ((await page.locator('[data-ordered="true"], [data-question]').count()) > 0) await playOn(table);
    await expect(table.log).toContainText(new RegExp(`${HERO} .*${WEAPON}`, 'i'));
    await expect(table.log).toContainText(FOE);
    const story = await table.log.innerText();

    const stored = await storedCampaign(page);
    expect(stored.state.options[rule[0]]).toBe(rule[1]);
    const file = await downloaded(await openExport(page, 'campaign'));
    expect(file.name).toBe('Our i own i game.rollunder.json');

    // With the server's API out of reach, the clean browser keeps the campaign by itself.
    const context = await browser.newContext();
    await context.route('**/api/**', (route) => route.fulfill({ status: 404 }));
    const clean = await context.newPage();
    const faults = watchForFaults(clean);
    await clean.goto(server.url);
    await upload(button(clean, 'Import a campaign'), file.name, file.buffer);
    await expect(clean).toHaveURL(/#\/browser\/.+\/play$/);
    await expect(clean.locator('h1')).toHaveText('Our <i>own</i> game');
    await expect(clean.locator('.log')).toHaveText(story, { useInnerText: true });
    const again = await downloaded(await openExport(clean, 'campaign'));
    expect(JSON.parse(again.buffer.toString())).toMatchObject({
      state: { cast: stored.state.cast, changes: { options: { [rule[0]]: rule[1] } } },
      journal: stored.journal.map(({ events }: { events: unknown }) => ({ events })),
      cursor: stored.cursor,
    });
    expect(JSON.parse(again.buffer.toString())).toEqual(JSON.parse(file.buffer.toString()));
    await test.step('with a photo on its board', () => carryAPhoto(page, clean));
    expect(faults).toEqual([]);
    await context.close();

    await (await openExport(page, 'recap')).click();
    const recap = (await downloaded(button(page, 'Download'))).buffer.toString();
    expect(recap).toContain(String.raw`\<b\>Tilda\</b\>`);
    expect(recap).not.toContain(HERO);

    await page.locator('[data-export="action"]').click();
    const action = await downloaded(
      dialog(page)
        .getByRole('button', { name: new RegExp(WEAPON, 'i') })
        .first(),
    );
    expect(action.buffer.toString()).toMatch(/do: attack/);
    expect(action.buffer.toString()).toContain(`name: ${WEAPON}`);
  });
}

test('an import never overwrites, and a cut-off file is refused with its cause', async ({
  table,
  page,
  ownServer,
}) => {
  await table.openExample('tassar', ownServer.url);
  const text = (await downloaded(await openExport(page, 'campaign'))).buffer.toString();
  await link(page, 'All campaigns').click();
  await upload(button(page, 'Import a campaign'), 'campaign.json', text.slice(0, 2000));
  await expect(page.getByRole('alert')).toContainText('cut off');
  await page.reload();
  await expect(page.locator('.campaign')).toHaveCount(1);

  await upload(button(page, 'Import a campaign'), 'campaign.json', text);
  await link(page, 'All campaigns').click();
  await expect(page.locator('.campaign')).toHaveCount(2);
});
