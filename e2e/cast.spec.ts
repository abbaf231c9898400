import { readFileSync } from 'node:fs';
import type { Page } from '@playwright/test';
import { isHero } from '../src/engine/state.ts';
import { postCampaign } from '../test/live/client.ts';
import { empty, example } from './support/campaigns.ts';
import {
  button,
  dialog,
  downloaded,
  fillIn,
  fromMenu,
  link,
  type Step,
  upload,
} from './support/cast-page.ts';
import { seatLink } from './support/devices.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';

const stateOf = async (page: Page) => (await storedCampaign(page)).state;
const figure = (page: Page, field: string) => page.locator(`[data-figure="${field}"] dd`);
const tileNames = (page: Page) => page.locator('.tile h3');

async function pagesPrinted(page: Page) {
  await expect(page.locator('.paper').first()).toBeVisible();
  const pdf = (await page.pdf({ preferCSSPageSize: true })).toString('latin1');
  const widths = [...pdf.matchAll(/\/MediaBox \[0 0 (\d+)/g)].map(([, points]) => Number(points));
  for (const width of widths) expect(Math.abs(width - 595), 'the width of A4').toBeLessThan(2);
  return widths.length;
}

const PAPER_SHEETS = {
  tassar: {
    steps: [
      { tap: 'Mouse' },
      ['Strength', 6],
      ['Speed', 7],
      ['Knowledge', 4],
      ['Toughness', 6],
      ['Own figure: Death limit', 20],
      ['Level: Melee', 2],
      ['Chance: Melee', 8],
      ['Level: Dodge', 1],
      ['Chance: Dodge', 7],
      ['Level: Hide', 3],
      ['Chance: Hide', 10],
      ['Level: Cooking', 1],
      ['Chance: Cooking', 5],
      { tap: 'Add a weapon', pick: 'Sword' },
      { tap: 'Add a weapon', pick: 'Sling' },
      { tap: 'Light armour' },
      ['Money', '12'],
      ['Equipment', 'Rope'],
    ] satisfies Step[],
    inputs: 24,
    live: ['faintLimit', '12'],
    figures: {
      strength: '6',
      speed: '7',
      faintLimit: '12',
      deathLimit: '20',
      injuryThreshold: '5',
      protection: '1',
    },
    sheet: { skills: { melee: { level: 2, chance: 8 } }, weapons: ['sword', 'sling'], equipment: 'Rope' },
  },
  tristat: {
    steps: [
      ['Body', 7],
      ['Mind', 8],
      ['Soul', 4],
      ['Own figure: Attack value', 7],
      ['Level: Damn healthy', 1],
      ['Attribute or defect', 'Sixth sense'],
      ['Level: Gun combat', 2],
      { tap: 'Pistol' },
      ['Level: Ranged defence', 1],
      ['Level: Driving', 1],
      ['Level: Medical', 1],
      { tap: 'Add a weapon', pick: 'Heavy pistol' },
      { tap: 'Add a weapon', pick: 'Knife' },
      { tap: 'Add armour', pick: 'Concealed vest' },
    ] satisfies Step[],
    inputs: 20,
    live: ['maxHp', '65'],
    figures: { maxHp: '65', maxEp: '60', acv: '7', dcv: '5', sv: '13' },
    sheet: {
      skills: { 'gun-combat': { level: 2, specialisations: ['pistol'] } },
      features: [{ name: 'Sixth sense' }],
      armour: [{ kind: 'concealed-vest' }],
    },
  },
} as const;

for (const game of ['tassar', 'tristat'] as const) {
  test.describe(`${game} on a phone`, () => {
    test.use(PHONE);

    test('a paper sheet is copied in under 25 inputs, and the draft outlives a stray tap and a reload', async ({
      begin,
      table,
      page,
    }) => {
      const { steps, inputs, live, figures, sheet } = PAPER_SHEETS[game];
      await begin(await empty(game), 'cast');
      await table.tap(link(page, 'Copy a sheet'));
      await fillIn(table, [['Name', 'Tilda'], ...steps]);
      await expect(page.locator(`[data-derived="${live[0]}"]`)).toHaveText(live[1]);
      await expectAccessible(page);

      await link(page, 'Cast').click();
      await page.reload();
      expect((await stateOf(page)).cast).toEqual([]);
      await link(page, 'Carry on').click();
      await table.send(button(page, 'Save'));
      expect(table.taps).toBe(inputs);

      await link(page, 'Tilda').click();
      for (const [field, value] of Object.entries(figures))
        await expect(figure(page, field)).toHaveText(value);
      await expect(page.locator('main input')).toHaveCount(0);
      expect((await stateOf(page)).cast[0].sheet).toMatchObject(sheet);
      await expectAccessible(page);
    });
  });

  test(`${game}: each hero prints on one A4 page, and so does a blank sheet`, async ({ begin, page }) => {
    const state = await example(game);
    const heroes = state.cast.filter(isHero);
    const laden = heroes.at(-1)!;
    laden.sheet = { ...laden.sheet, weapons: state.tables['weapons']!.map(({ id }) => id) };
    await begin(state, 'cast');
    await fromMenu(page, 'Heroes', 'Print all the sheets');
    expect(await pagesPrinted(page)).toBe(heroes.length);
    const cutOff = await page
      .locator('.paper')
      .last()
      .evaluate((paper) => paper.scrollHeight - paper.clientHeight);
    expect(cutOff, 'a sheet with every weapon').toBe(0);
    await link(page, 'Back').click();
    await fromMenu(page, 'Heroes', 'Print a blank sheet');
    expect(await pagesPrinted(page)).toBe(1);
    await expectAccessible(page);
  });
}

test('a character is edited, duplicated, archived and restored, and a discarded edit changes nothing', async ({
  begin,
  table,
  page,
}) => {
  await begin(await example('tassar'), 'cast');
  const [before] = (await stateOf(page)).cast;
  await link(page, before.name).click();
  await link(page, 'Edit').click();
  await fillIn(table, [['Toughness', 1], { tap: 'Cancel' }, { tap: 'Discard' }]);
  expect((await stateOf(page)).cast[0]).toEqual(before);

  await link(page, 'Edit').click();
  await fillIn(table, [
    ['Name', 'Saga'],
    { tap: 'Look' },
    { tap: 'Violet' },
    { tap: 'More portraits' },
    { tap: 'Moon' },
    { tap: 'Done' },
  ]);
  await table.send(button(page, 'Save'));
  const saga = { ...before, name: 'Saga', colour: 'violet', emblem: 'moon' };
  expect((await stateOf(page)).cast[0]).toEqual(saga);

  await fromMenu(page, 'Saga', 'Duplicate');
  await expect(link(page, 'Saga 2')).toBeVisible();
  await link(page, 'Saga').click();
  await fromMenu(page, 'Saga', 'Archive');
  await link(page, 'Archive').click();
  await expect(tileNames(page)).toHaveText(['Saga']);
  await table.send(button(page, 'Restore'));
  // She comes back with no place on the board.
  expect((await stateOf(page)).cast.at(-1)).toEqual({ ...saga, at: undefined });
});

test('foes join a fight several at once, from the bestiary or improvised, and are saved as an encounter', async ({
  begin,
  table,
  page,
}) => {
  await begin(await example('tassar'), 'cast');
  await link(page, 'Bestiary').click();
  await link(page, 'Weasel').click();
  await expect(page.getByText('Invented for Rollunder')).toBeVisible();
  await link(page, 'Make your own version').click();
  await fillIn(table, [['Name', 'Stoat / 50%']]);
  await table.send(button(page, 'Save'));
  await expect(page.locator('.sheet h2')).toHaveText('Stoat / 50%');
  const { bestiary } = await stateOf(page);

  await table.screen('play');
  await table.scene('start-fight');
  await table.answerAll();
  const actor = (await table.actor.textContent())!;
  await button(page, 'Add foes').click();
  await fillIn(table, [['How many: Stoat / 50%', 2], ['Improvise a foe', 'Toad'], { tap: 'Tough' }]);
  await expectAccessible(page);
  await button(page, 'Save as an encounter').click();
  await dialog(page).getByLabel('The encounter’s name').fill('The ditch');
  await table.send(button(dialog(page), 'Save'));
  await button(page, 'Hidden').click();
  await table.submit();
  await expect(table.actor).toHaveText(actor);

  await table.select('Stoat / 50% 1');
  await table.open('damage');
  await table.set('amount', 2);
  await table.submit();
  await button(page, 'Add foes').click();
  await button(page, 'The ditch').click();
  await table.submit();
  const state = await stateOf(page);
  expect(state.cast.slice(-6)).toMatchObject([
    { name: 'Stoat / 50% 1', hidden: true, status: { wounds: 2 } },
    { name: 'Stoat / 50% 2', hidden: true, status: { wounds: 0 } },
    { name: 'Toad', hidden: true, side: 'foes' },
    { name: 'Stoat / 50% 3', hidden: false, status: { wounds: 0 } },
    { name: 'Stoat / 50% 4', hidden: false },
    { name: 'Toad 2', hidden: false },
  ]);
  expect(state.bestiary).toEqual(bestiary);
});

test('a roster is previewed before it is imported, a bad one is located, and an export reads back', async ({
  begin,
  table,
  page,
}) => {
  await begin(await empty('tassar'), 'cast');
  const heading = 'Namn;STY;SNA;KUN;TÅL;Vapen;Spelare\r\n';
  await upload(
    button(page, 'Import'),
    'fel.csv',
    `${heading}Tilda;6;7;5;5;Svärd;Ada\r\nBörje;4;8;6;4;Dolq;Bo`,
  );
  await expect(page.getByRole('alert')).toContainText(/Line 3, “Vapen”: “Dolq”.*Did you mean “dolk”/i);
  await page.keyboard.press('Escape');

  const rows = '=1+1;6;7;5;5;Svärd;Ada\r\n<b>Börje;4;8;6;4;dolk;Bo\r\nExtra;4;4;4;4;;\r\n';
  await upload(button(page, 'Import'), 'grupp.csv', Buffer.from(heading + rows, 'latin1'));
  await expect(dialog(page)).toContainText('“Spelare”');
  await expectAccessible(page);
  expect((await stateOf(page)).cast).toEqual([]);
  await button(dialog(page), 'Included').last().click();
  await table.submit();
  await expect(tileNames(page)).toHaveText(['=1+1', '<b>Börje']);
  const { cast } = await stateOf(page);

  await fromMenu(page, 'Heroes', 'Export to a file');
  await expect(page.locator('[data-export="yaml"], [data-export="json"]')).toHaveCount(2);
  const file = await downloaded(page.locator('[data-export="csv"]'));
  expect(file.buffer.toString()).not.toMatch(/^"?=/m);
  await link(page, 'Encounters').click();
  await upload(button(page, 'Import'), file.name, file.buffer);
  await table.submit();
  const same = { cast: cast.map(({ name, sheet }: { name: string; sheet: object }) => ({ name, sheet })) };
  expect((await stateOf(page)).encounters).toMatchObject([same]);

  await upload(button(page, 'Import'), 'stream.yaml', readFileSync('examples/tassar-stream.yaml'));
  await button(dialog(page), 'Included').first().click();
  await table.submit();
  const [, onBoard] = (await stateOf(page)).encounters;
  expect(onBoard.cast).toMatchObject([{ name: 'Kotte', at: [8, 15] }, { name: 'Rat' }]);
});

test('a file that isn’t Unicode says what it is read as, and can be read otherwise', async ({
  begin,
  table,
  page,
}) => {
  const decoders: string[] = [];
  page.on('request', (request) => request.url().includes('/charsets-') && decoders.push(request.url()));
  await begin(await empty('tristat'), 'cast');
  expect(decoders).toEqual([]);
  const heading = 'name,body,mind,soul\r\n';
  await upload(button(page, 'Import'), 'mac.csv', Buffer.from(`${heading}\x85rjan,4,5,6\r\n`, 'latin1'));
  await expect(dialog(page)).toContainText('is read as Windows');
  expect(decoders).toHaveLength(1);
  await expectAccessible(page);
  await dialog(page).getByRole('button', { name: 'Örjan Macintosh' }).click();
  await expect(dialog(page)).toContainText('is read as Macintosh');
  await table.submit();

  await upload(button(page, 'Import'), 'titled.csv', `BMX gang\r\n${heading}Åsa,4,5,6\r\n`);
  await expect(page.getByRole('alert')).toContainText('doesn’t look like text');
  await button(dialog(page), 'UTF-8').click();
  await table.submit();
  await expect(tileNames(page)).toHaveText(['Örjan', 'Åsa']);
});

test('a player reads the heroes’ sheets, and can neither edit another’s nor open a foe’s', async ({
  table: { page: phone },
  server,
}) => {
  const state = await example('tristat');
  const { cast } = state;
  const heroes = cast.filter(isHero);
  await phone.goto(`${await seatLink(server.url, await postCampaign(server.url, state))}/cast`);
  await expect(tileNames(phone)).toHaveText(heroes.map(({ name }) => name));
  await expect(link(phone, 'Bestiary')).toHaveCount(0);

  const list = phone.url();
  await phone.goto(`${list}/${heroes[1].id}/edit`);
  await expect(figure(phone, 'body')).toHaveText(String(heroes[1].sheet.body));
  await expect(phone.locator('main input').or(link(phone, 'Edit'))).toHaveCount(0);
  await phone.goto(`${list}/${cast.at(-1).id}`);
  await expect(phone).toHaveURL(list);
});

test('a sheet that release 1 had unsaved in the tab is there after the update', async ({
  begin,
  page,
  table,
}) => {
  const campaign = await begin(await example('tassar'));
  const old = {
    [campaign]: {
      '/cast/c1/edit': { title: 'Tuva', profile: { name: 'Tove' }, sheet: { money: '3 acorns' } },
    },
  };
  await page.evaluate((json) => sessionStorage.setItem('rollunder.v1.drafts', json), JSON.stringify(old));
  await page.goto(page.url().replace(/play$/, 'cast/c1/edit'));
  await table.send(button(page, 'Save'));
  expect((await stateOf(page)).cast[0]).toMatchObject({
    name: 'Tove',
    sheet: { money: '3 acorns', strength: 7 },
  });
});
