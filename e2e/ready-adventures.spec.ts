import type { Browser, Page } from '@playwright/test';
import type { Adventure, AdventureScene } from '../src/engine/adventures/types.ts';
import { connect } from '../test/live/client.ts';
import { ageTheStage, tooNewForTheStage } from '../test/old-browsers.ts';
import { notesIn, phraseOf } from '../test/phrases.ts';
import { AdventurePage } from './support/adventure-page.ts';
import { device } from './support/devices.ts';
import { endingOn, endTheEvening } from './support/endings-page.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';
import { type StagePage, television } from './support/stage-page.ts';
import type { TablePage } from './support/table-page.ts';

// test/ready-adventures-shown.test.ts plays every step of both. Here each kind of step is tapped.

type Room = { gm: AdventurePage; phone: AdventurePage; tv: StagePage };

/** All that the server sends a device, from its next connection on. */
function eavesdrop(page: Page, heard: string[]) {
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
}

/** From the home screen to a table with three heroes, and the invitation open. */
async function gather(table: TablePage, game: string): Promise<Adventure> {
  const { page } = table;
  await page.goto('/');
  await page.locator(`[data-adventure="${game}"]`).click();
  await table.send(page.locator('[data-ready-heroes]'));
  await expect(page.locator('.story-party li')).toHaveCount(3);
  await page.locator('[data-invite-first]').click();
  return (await storedCampaign(page)).state.adventures[0];
}

async function seatGuests(browser: Browser, table: TablePage, heard: string[]): Promise<Room> {
  const phone = await device(browser, await table.page.locator('[data-link]').inputValue());
  const tv = await television(browser, table, (page) => {
    eavesdrop(page, heard);
    return page.addInitScript(ageTheStage, tooNewForTheStage());
  });
  await table.page.keyboard.press('Escape');
  eavesdrop(phone.page, heard);
  await phone.page.locator('[data-hero]:enabled').first().click();
  await phone.page.locator('[data-join]').click();
  await expect(phone.page.locator('.play')).toBeVisible();
  // Only the phone's seat has a hero, so this shows that both are heard.
  expect(heard.join()).toMatch(/"characters":\["/);
  expect(heard.join()).toMatch(/"characters":\[\]/);
  return { gm: new AdventurePage(table), phone: new AdventurePage(phone), tv };
}

async function playScene({ gm, phone, tv }: Room, scene: AdventureScene, heard: string[]) {
  /** It is sent to neither device before the tap, and is on both after it. */
  async function show(kind: 'text' | 'person' | 'handout', phrase: string, name?: string) {
    if (kind !== 'person') expect(heard.join()).not.toContain(phrase);
    await gm.use(kind, name);
    await expect(phone.shown).toContainText(phrase);
    await tv.expectSoon(tv.moment(kind).filter({ hasText: phrase }));
  }

  for (const title of [gm.title, phone.title, tv.title]) await expect(title).toContainText(scene.name);
  await expect(gm.panel).toContainText(phraseOf(scene.notes));
  await show('text', phraseOf(scene.text));
  for (const { name } of scene.people ?? []) await show('person', name, name);
  const handouts = [...(scene.handouts ?? [])];
  for (let kind; (kind = await gm.suggested.getAttribute('data-step')) !== 'next';) {
    const handout = kind === 'handout' && handouts.shift();
    if (handout) await show('handout', phraseOf(handout.text), handout.name);
    else await gm.useSuggested();
  }
  expect(handouts).toEqual([]);
}

/** The foes come on every screen, and the GM calls the fight off. */
async function meetFoes({ gm, phone, tv }: Room, { encounter }: AdventureScene) {
  const foe = encounter!.cast[0]!.name;
  await gm.use('encounter');
  await gm.table.answerAll();
  await tv.expectSoon(tv.page.locator('.stage', { hasText: foe }));
  await expect(phone.table.page.locator('.play')).toContainText(foe);
  await gm.table.scene('end-fight');
  await gm.table.answerAll();
  for (const screen of [gm.table, phone.table]) await expect(endingOn(screen)).toBeVisible();
  await tv.expectSoon(endingOn(tv));
}

/** Shows each text from a line of its own, with the GM's screen shut. */
async function expectTextsFit(
  url: string,
  { page }: TablePage,
  tv: StagePage,
  scenes: readonly AdventureScene[],
) {
  const gm = await connect(url, { campaign: new URL(page.url()).hash.split('/')[2]! });
  await page.close();
  for (const { id, text } of scenes) {
    for (const command of [{ do: 'start-scene', scene: id }, { do: 'show-text' }])
      expect(await gm.send({ type: 'act', command })).toEqual({ ok: true });
    await tv.expectSoon(tv.moment('text').filter({ hasText: phraseOf(text) }));
    await tv.expectFits();
  }
  gm.close();
  expect(tv.faults).toEqual([]);
}

test.describe('on a tablet', () => {
  test.use({ locale: 'sv-SE', viewport: { width: 1024, height: 768 } });

  test('“Den stora strumpstölden” is played from the home screen to a good night, with an old TV and a phone', async ({
    browser,
    server,
    table,
  }) => {
    const adventure = await gather(table, 'tassar');
    expect(adventure.name).toBe('Den stora strumpstölden');
    const heard: string[] = [];
    const room = await seatGuests(browser, table, heard);
    const { gm, phone, tv } = room;
    const [first, withAmbush, last] = [0, 2, -1].map((at) => adventure.scenes.at(at)!);

    await gm.use('next');
    await playScene(room, first!, heard);
    await gm.goTo(withAmbush!.name);
    await meetFoes(room, withAmbush!);
    await gm.goTo(last!.name);
    await endTheEvening(table);
    await expect(endingOn(phone.table, 'good-night')).toBeVisible();
    await tv.expectSoon(endingOn(tv, 'good-night'));
    expect(notesIn(heard.join(), adventure)).toEqual([]);

    await phone.table.page.close();
    await expectTextsFit(server.url, table, tv, adventure.scenes);
  });
});

test.describe('on a laptop', () => {
  test.use({ locale: 'fi-FI' });

  test('“Karjankutsu” begins from the home screen, has a check for one hero and a hazard, and fits a TV', async ({
    browser,
    server,
    table,
    page,
  }) => {
    const adventure = await gather(table, 'tristat');
    expect(adventure.name).toBe('Karjankutsu');
    const tv = await television(browser, table);
    await page.keyboard.press('Escape');
    const gm = new AdventurePage(table);
    const road = adventure.scenes.find(({ id }) => id === 'road')!;

    await gm.use('next');
    await gm.goTo(road.name);
    await gm.use('text');
    await expect(gm.panel.locator('li:has([data-standing="next"]) [data-cue-for]')).toHaveCount(3);
    while ((await gm.suggested.getAttribute('data-step')) !== 'next') await gm.useSuggested();
    const { state } = await storedCampaign(page);
    expect(state.bookmark.visits.at(-1).cues.length).toBeGreaterThanOrEqual(2);

    await expectTextsFit(server.url, table, tv, adventure.scenes);
  });
});

test.describe('on a phone', () => {
  test.use(PHONE);
  test('the pointer to the next step leaves the last button free when a jump passes that step', async ({
    table,
    page,
  }) => {
    const gm = new AdventurePage(table);
    await page.goto('/');
    await page.locator('[data-adventure="tassar"]').click();
    await gm.use('next');
    const pointer = page.locator('.next-pointer button');
    await expect(pointer).toBeVisible();
    await gm.step('next').evaluate((button) => button.scrollIntoView({ block: 'center' }));
    await expect(pointer).toHaveCount(0);
  });
});
