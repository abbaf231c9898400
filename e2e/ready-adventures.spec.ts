import type { Browser, Page } from '@playwright/test';
import type { Adventure, AdventureScene } from '../src/engine/adventures/types.ts';
import { AdventurePage } from './support/adventure-page.ts';
import { device } from './support/devices.ts';
import { endingOn, endTheEvening } from './support/endings-page.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';
import { type StagePage, television } from './support/stage-page.ts';
import type { TablePage } from './support/table-page.ts';

type Room = { gm: AdventurePage; phone: AdventurePage; tv: StagePage };

/** The longest run of plain words in a text, which Markdown and JSON both leave as it is. */
const phraseOf = (text = '') =>
  text
    .split(/[*\\\n"]+/)
    .map((part) => part.replace(/^(-|#+|\d\.) /, '').trim())
    .toSorted((a, b) => b.length - a.length)[0]!;

/** All that the server sends a device, from its next connection on. */
function eavesdrop(page: Page, heard: string[]) {
  page.on('websocket', (socket) => socket.on('framereceived', ({ payload }) => heard.push(String(payload))));
}

/** From the home screen to a table with three heroes, a phone and a TV. */
async function gather(browser: Browser, table: TablePage, game: string, heard: string[]): Promise<Room> {
  const { page } = table;
  await page.goto('/');
  await page.locator(`[data-adventure="${game}"]`).click();
  await table.send(page.locator('[data-ready-heroes]'));
  await expect(page.locator('.story-party li')).toHaveCount(3);
  await page.locator('[data-invite-first]').click();
  const phone = await device(browser, await page.locator('[data-link]').inputValue());
  const tv = await television(browser, table);
  await page.keyboard.press('Escape');
  for (const each of [phone, tv]) eavesdrop(each.page, heard);
  await tv.page.reload();
  await phone.page.locator('[data-hero]:enabled').first().click();
  await phone.page.locator('[data-join]').click();
  await expect(phone.page.locator('.play')).toBeVisible();
  // Only the phone's seat has a hero, so this shows that the phone is heard too.
  expect(heard.join()).toMatch(/"characters":\["/);
  return { gm: new AdventurePage(table), phone: new AdventurePage(phone), tv };
}

/** One round, with the app's dice and the foes playing themselves. The GM then ends it, if the dice haven't. */
async function fight({ gm: { table }, phone, tv }: Room, { encounter }: AdventureScene) {
  const { page } = table;
  const foe = encounter!.cast[0]!.name;
  await tv.catchUp();
  await expect(tv.page.locator('.stage')).toContainText(foe);
  await expect(phone.table.page.locator('.play')).toContainText(foe);
  await page.locator('[data-scene-menu]').click();
  const quick = page.locator('dialog [data-option="quick"]');
  if ((await quick.getAttribute('aria-pressed')) !== 'true') await table.send(quick);
  await page.keyboard.press('Escape');

  // A grenade that has missed waits for the GM too.
  const roundIsOver = page.locator('.scene-bar :is([data-offer="next-round"], [data-offer="land-miss"])');
  const isOver = roundIsOver.or(endingOn(table)).first();
  const turn = page.locator('.action-panel:has(.action-head .badge)');
  const wanted = page
    .locator('[data-run="play"], .question-panel [data-next]')
    .or(turn.locator('[data-next]:enabled'))
    // A hero who can't reach the magpie has nothing suggested.
    .or(turn.filter({ hasNot: page.locator('[data-next]') }).locator('[data-offer="end-turn"]'))
    .filter({ visible: true })
    .first();
  for (;;) {
    // The foes act by a timer, so nothing is tapped until they wait.
    await expect(page.locator('.run-panel')).toHaveCount(0);
    await expect(wanted.or(isOver).first()).toBeVisible();
    if (await isOver.isVisible()) break;
    await table.send(wanted);
  }
  if (await roundIsOver.isVisible()) await table.scene('end-fight');
  await table.answerAll();
  await tv.catchUp();
  for (const screen of [table, phone.table, tv]) await expect(endingOn(screen)).toBeVisible();
}

async function playScene(room: Room, scene: AdventureScene, heard: string[]) {
  const { gm, phone, tv } = room;
  /** It is sent to neither device before the tap, and is on both after it. */
  async function show(kind: 'text' | 'person' | 'handout', phrase: string, name?: string) {
    if (kind !== 'person') expect(heard.join()).not.toContain(phrase);
    await gm.use(kind, name);
    await expect(phone.shown).toContainText(phrase);
    await tv.catchUp();
    await expect(tv.moment(kind)).toContainText(phrase);
  }

  await gm.use('next');
  for (const title of [gm.title, phone.title, tv.title]) await expect(title).toContainText(scene.name);
  await expect(gm.panel).toContainText(phraseOf(scene.notes));
  await show('text', phraseOf(scene.text));
  await tv.expectFits();
  for (const { name } of scene.people ?? []) await show('person', name, name);
  const handouts = [...(scene.handouts ?? [])];
  while ((await gm.suggested.count()) > 0) {
    const kind = await gm.suggested.getAttribute('data-step');
    if (kind === 'next') break;
    const handout = kind === 'handout' && handouts.shift();
    if (handout) await show('handout', phraseOf(handout.text), handout.name);
    else await gm.useSuggested();
    if (kind === 'encounter') await fight(room, scene);
  }
  expect(handouts).toEqual([]);
}

for (const [game, name, options] of [
  ['tassar', 'Den stora strumpstölden', { locale: 'sv-SE', viewport: { width: 1024, height: 768 } }],
  ['tristat', 'Karjankutsu', { locale: 'fi-FI' }],
] as const) {
  test.describe(() => {
    test.use(options);
    test(`“${name}” is played from the home screen to its end, with a TV and a phone`, async ({
      browser,
      table,
    }) => {
      const heard: string[] = [];
      const room = await gather(browser, table, game, heard);
      const [adventure]: [Adventure] = (await storedCampaign(table.page)).state.adventures;
      expect(adventure.name).toBe(name);
      for (const scene of adventure.scenes) await playScene(room, scene, heard);

      await endTheEvening(table);
      await room.tv.catchUp();
      for (const screen of [room.phone.table, room.tv])
        await expect(endingOn(screen, 'good-night')).toBeVisible();

      const sent = heard.join();
      expect(sent).toContain(phraseOf(adventure.scenes.at(-1)!.text));
      const noted = [
        adventure,
        ...adventure.scenes,
        ...adventure.scenes.flatMap(({ people = [] }) => people),
      ];
      expect(noted.map(({ notes }) => phraseOf(notes)).filter((phrase) => sent.includes(phrase))).toEqual([]);
      expect(room.tv.faults).toEqual([]);
    });
  });
}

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
