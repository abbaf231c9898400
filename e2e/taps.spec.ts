import type { Locator, Page } from '@playwright/test';
import { newState } from '../src/engine/new-state.ts';
import { recruitOf } from '../src/engine/recruit.ts';
import { isHero } from '../src/engine/state.ts';
import { loadGame } from '../src/games/index.ts';
import { caughtUp, connect, postCampaign, takeSeat, viewOf } from '../test/live/client.ts';
import { exampleState } from '../test/open-table.ts';
import { empty } from './support/campaigns.ts';
import { button, link, upload } from './support/cast-page.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';
import { hurry } from './support/pace.ts';
import { storedCampaign } from './support/playing.ts';

const game = await loadGame('tassar');
const example = exampleState(game);
const heroes = example.cast.filter(isHero).map(recruitOf);
const foes = example.cast.filter((each) => !isHero(each)).map(recruitOf);

/** Taps the middle of each in turn. The taps carry their own times, so that a busy machine doesn't stretch the gap. */
async function tapQuickly(page: Page, gapMs: number, ...targets: Locator[]) {
  await targets[0]!.click({ trial: true });
  const boxes = await Promise.all(targets.map((target) => target.boundingBox()));
  const session = await page.context().newCDPSession(page);
  await hurry(page, false);
  const start = Date.now();
  for (const [index, box] of boxes.entries()) {
    const timestamp = (start + index * gapMs) / 1000;
    await page.waitForTimeout(Math.max(0, timestamp * 1000 - Date.now()));
    const touchPoints = [{ x: box!.x + box!.width / 2, y: box!.y + box!.height / 2 }];
    await session.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints, timestamp });
    await session.send('Input.dispatchTouchEvent', {
      type: 'touchEnd',
      touchPoints: [],
      timestamp: timestamp + 0.01,
    });
    await hurry(page, true);
  }
  await hurry(page, false);
}

test.use(PHONE);

for (const gapMs of [60, 250]) {
  test(`two taps ${gapMs} ms apart are one action, on each kind of control`, async ({
    page,
    table,
    server,
  }) => {
    const cast = [...heroes.map((hero) => ({ ...hero, sheet: { ...hero.sheet, experience: 1 } })), ...foes];
    const state = { ...newState(game, { cast }), encounters: [{ name: 'Ambush', cast: foes }] };
    const campaign = await postCampaign(server.url, state);
    const gm = await connect(server.url, { campaign });
    await page.goto(`/#/server/${campaign}/play`);
    const once = (name: string, target: Locator) =>
      test.step(name, async () => {
        const before = viewOf(await caughtUp(gm)).revision;
        await tapQuickly(page, gapMs, target, target);
        await expect(page.locator('.shell')).toHaveAttribute('data-revision', `${before + 1}`);
        // A second request would have been sent by the next frame, and answered before this.
        await page.evaluate(() => new Promise(requestAnimationFrame));
        expect(viewOf(await caughtUp(gm)).revision).toBe(before + 1);
        await expect(page.locator('.toast[data-tone="bad"]')).toHaveCount(0);
      });

    await table.screen('camp');
    await table.open('pass-time');
    await once('letting time pass', page.locator('[data-submit]'));
    await table.open('improve');
    await once('spending experience', page.locator('[data-submit]'));
    await page.goto(`/#/server/${campaign}/rules/options`);
    await once('a radio button', page.locator('.option-choice').nth(1));

    await table.screen('play');
    await once('a button of the scene', page.locator('.scene-bar [data-next]'));
    await once('a die on a pad', page.locator('[data-question] [data-face="6"]').first());
    await once('letting the app roll', page.locator('[data-roll]'));
    await table.answerAll();
    await once('a toggle', page.getByRole('button', { name: 'Real dice' }));
    await once('an offer with no form', page.locator('.action-panel [data-offer="end-turn"]'));
    await once('a form', page.locator('[data-submit]'));
    await table.answerAll();
    await once('undo', page.locator('.undo'));
    await table.tap(page.locator('[data-scene-menu]'));
    await once('an item in a dialog', page.locator('dialog [data-offer="end-fight"]'));
    await (await caughtUp(gm)).send({ type: 'act', command: { do: 'attack', by: 'c4', target: 'c1' } });
    await once('a choice', page.locator('[data-question] [data-option="none"]'));
    await table.answerAll();
    await page.goto(`/#/server/${campaign}/cast/list/encounters`);
    await once('bringing in an encounter', page.getByRole('button', { name: 'Bring' }).first());
    gm.close();
  });
}

test('someone who is quick on purpose loses nothing: two pads, a double on one, and a stepper', async ({
  page,
  table,
}) => {
  await table.openExample('tassar');
  await table.scene('start-fight');
  const face = (pad: number, value: number) =>
    page.locator('[data-kind="roll"]').nth(pad).locator(`[data-face="${value}"]`);
  await tapQuickly(page, 60, face(0, 6), face(1, 5));
  await expect(page.locator('[data-answered]')).toHaveCount(2);
  await expectAccessible(page);
  await table.send(page.locator('[data-take-back]').first());
  await expect(page.locator('[data-answered]')).toHaveCount(1);
  await table.send(page.locator('[data-cancel]'));

  await table.open('check');
  await table.submit();
  await tapQuickly(page, 60, face(0, 3), face(0, 3));
  await expect(table.log.locator('[data-entry]')).toHaveCount(1);

  await table.screen('camp');
  await table.open('pass-time');
  const more = page.locator('[data-field="amount"] .stepper button').last();
  await tapQuickly(page, 60, more, more, more);
  await expect(page.locator('[data-field="amount"] input')).toHaveValue('4');
});

test('after an action from More, Enter goes on with play', async ({ page, table }) => {
  await table.openExample('tassar');
  await table.instant('drop-prone');
  await expect(page.locator('[data-next]:focus')).toHaveCount(1);
});

test('a player acts beside another’s roll, and is called back from their sheet when asked', async ({
  page,
  table,
  server,
}) => {
  const campaign = await postCampaign(server.url, example);
  const gm = await connect(server.url, { campaign });
  await gm.changeSeating({ do: 'invite' });
  const { invitation } = gm.current().seating!.tokens;
  const [ada, bo] = await Promise.all(['c1', 'c2'].map((id) => takeSeat(server.url, invitation, id, [id])));
  const other = await connect(server.url, { token: bo });
  await page.goto(`/#/join/seat/${ada}/play`);
  await table.open('check');
  const submit = page.locator('[data-submit]');
  await expect(page.locator('[data-form] .odds-line, [data-form] [data-odds]').first()).toBeVisible();
  const place = await submit.boundingBox();
  await other.send({ type: 'act', command: { do: 'check', by: 'c2', skill: 'hide' } });
  await expect(page.locator('.question-panel')).toHaveCount(1);
  expect(await submit.boundingBox()).toEqual(place);
  await table.submit();
  await table.send(page.locator('[data-cancel]'));

  await table.screen('cast');
  await gm.send({ type: 'act', command: { do: 'check', by: 'c1', skill: 'swim' } });
  await expect(page.locator('.summons')).toBeInViewport();
  await expectAccessible(page);
  await table.tap(page.locator('[data-summons]'));
  await table.roll([1, 2]);
  expect(viewOf(await caughtUp(gm)).alsoPending).toEqual([]);
  for (const line of [gm, other]) line.close();
});

test('importing three foes is one undo, and so is renaming one', async ({ begin, page, table }) => {
  await begin(await empty('tassar'), 'cast');
  const shelf = async () => (await storedCampaign(page)).state.bestiary.map(({ name }) => name);
  await link(page, 'Bestiary').click();
  await upload(
    button(page, 'Import'),
    'foes.csv',
    'Name,STR,SPD,KNO,TOU\nAsp,4,4,4,4\nBat,4,4,4,4\nCat,4,4,4,4',
  );
  await table.submit();
  await page.getByRole('link', { name: 'Asp', exact: true }).click();
  await link(page, 'Edit').click();
  await page.getByLabel('Name', { exact: true }).fill('Adder');
  await table.send(button(page, 'Save'));
  expect(await shelf()).toEqual(['Bat', 'Cat', 'Adder']);
  await table.undo();
  expect(await shelf()).toEqual(['Asp', 'Bat', 'Cat']);
  await table.undo();
  expect(await shelf()).toEqual([]);
});
