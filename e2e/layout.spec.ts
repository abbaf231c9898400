import type { Locator, Page } from '@playwright/test';
import { newState } from '../src/engine/new-state.ts';
import type { State } from '../src/engine/state.ts';
import { loadGame } from '../src/games/index.ts';
import { withAdventure } from '../test/adventure.ts';
import { exampleOnBoard } from '../test/open-table.ts';
import { teach } from '../test/powers.ts';
import { example } from './support/campaigns.ts';
import { expect, expectAccessible, PHONE, test } from './support/fixtures.ts';

const WIDE = 'W'.repeat(80);

/** A campaign in which all that can be named has the widest name. */
async function widelyNamed(): Promise<State> {
  const game = await loadGame('tassar');
  const tables = Object.fromEntries(
    Object.entries(game.tables).map(([table, rows]) => [table, rows.map((row) => ({ ...row, name: WIDE }))]),
  );
  const cast = game.content
    .example(() => WIDE)
    .cast.map(({ at: _at, ...recruit }) => ({
      ...recruit,
      name: WIDE,
      notes: WIDE,
      side: recruit.side === 'foes' ? WIDE : recruit.side,
    }));
  const foes = cast.filter(({ side }) => side === WIDE);
  const state = newState(game, { name: WIDE, tables, cast });
  return {
    ...state,
    notes: WIDE,
    modifiers: [{ name: WIDE, amount: 1 }],
    bestiary: foes.slice(0, 1),
    encounters: [{ name: WIDE, cast: foes }],
    archive: [{ ...state.cast[0]!, id: 'archived' }],
  };
}

/** The page, or else the open dialog, if it scrolls sideways. */
const overflowOf = (page: Page) =>
  page.evaluate(() =>
    Math.max(
      ...[document.documentElement, ...document.querySelectorAll('dialog[open], dialog[open] > *')].map(
        ({ scrollWidth, clientWidth }) => scrollWidth - clientWidth,
      ),
    ),
  );

test.describe('on a phone', () => {
  test.use(PHONE);

  test('names of 80 W’s scroll no screen sideways', async ({ begin, page, table }) => {
    const state = await widelyNamed();
    const base = `/#/server/${await begin(state)}`;
    const check = async (name: string) => {
      await expect(page.locator('.loading')).toHaveCount(0);
      expect.soft(await overflowOf(page), name).toBeLessThanOrEqual(0);
    };
    await table.scene('start-fight');
    await check('question');
    await table.answerAll();
    await check('play');
    await page.getByRole('button', { name: 'Add foes' }).click();
    await page.locator('.foe-summary').first().waitFor();
    await check('foes');
    await page.keyboard.press('Escape');
    const hero = `cast/${state.cast[0]!.id}`;
    const lists = ['bestiary', 'encounters', 'archive'].map((list) => `cast/list/${list}`);
    const paths = [
      'camp',
      'cast',
      hero,
      `${hero}/edit`,
      ...lists,
      'lab',
      'rules/tables/weapons',
      'rules/campaign',
    ];
    for (const path of paths) {
      await page.goto(`${base}/${path}`);
      await expect(page.locator(`main .screen.${path.split('/')[0]}`)).toBeVisible();
      await check(path);
    }
  });
});

test('with 100 in a fight, Attack and whoever’s turn it is are in view', async ({ begin, page, table }) => {
  const game = await loadGame('tassar');
  const sheet = game.content.templates.average;
  const cast = ['heroes', 'foes'].map((side) => ({
    name: side,
    side,
    count: 50,
    rolls: 'app' as const,
    sheet,
  }));
  await begin(newState(game, { cast }));
  await table.scene('start-fight');
  await table.answerAll();
  await expect(page.locator('[data-form="attack"] [data-submit]')).toBeInViewport({ ratio: 1 });
  await page.locator('.crowd-mark').last().click();
  await expect(page.locator('.turn-order [aria-pressed="true"]')).toBeInViewport();
});

/** The texts of those that are too wide for their boxes. */
const spilling = (boxes: Locator) =>
  boxes.evaluateAll((all) =>
    all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
  );

/** Gives focus to each control in turn, and names those whose foot is then under one of the bars. */
const hiddenInFocus = (page: Page, controls: string) =>
  page.locator(controls).evaluateAll(async (all) => {
    const hidden: string[] = [];
    for (const each of all) {
      each.focus();
      await new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn)));
      const { left, width, bottom } = each.getBoundingClientRect();
      const over = document.elementFromPoint(left + width / 2, bottom - 4);
      if (over?.closest('.form-buttons, .next-pointer, .latest, .screen-tabs')) hidden.push(each.textContent);
    }
    return hidden;
  });

test.describe('on a low phone', () => {
  test.use({ ...PHONE, viewport: { width: 360, height: 640 } });

  test('an action’s tabs and weapons come out from under its button', async ({ begin, page, table }) => {
    await begin(exampleOnBoard(await loadGame('tristat')));
    await table.scene('start-fight');
    await table.answerAll();
    while ((await table.actor.textContent()) !== 'Saara') await table.instant('end-turn');
    await table.open('attack');
    const bar = page.locator('.action-panel .form-buttons');
    const way = page.locator('.odds-alternative').first();
    await expect
      .poll(async () => {
        const { y, height } = (await way.boundingBox())!;
        return y + height - (await bar.boundingBox())!.y;
      }, 'how far the ways of attacking reach under the button')
      .toBeLessThanOrEqual(0);
    await page.evaluate(() => scrollTo(0, 0));
    expect(await hiddenInFocus(page, '.offer-tabs > button, .form-fields button')).toEqual([]);
  });

  test('at 320 px, a target’s name of 80 W’s wraps, and Cast’s tabs fit', async ({ begin, page, table }) => {
    const state = exampleOnBoard(await loadGame('tristat'));
    await page.setViewportSize({ width: 320, height: 568 });
    await begin({
      ...state,
      cast: state.cast.map((each) => (each.side === 'heroes' ? each : { ...each, name: WIDE })),
    });
    await table.open('attack');
    await expect(page.locator('.plan-facts')).toContainText(WIDE);
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
    await table.screen('cast');
    await expect(page.locator('.page-tabs a').last()).toBeInViewport({ ratio: 1 });
  });

  test('in text of twice the size, buttons hold their words', async ({ begin, page, table }) => {
    const session = await page.context().newCDPSession(page);
    await session.send('Page.setFontSizes', { fontSizes: { standard: 32 } });
    const buttons = page.locator('.scene-head > .button, .form-buttons > .button, .screen-tabs');
    await begin(await example('tristat'));
    await expect(page.locator('html')).toHaveCSS('font-size', '32px');
    expect(await spilling(buttons)).toEqual([]);
    await table.scene('start-fight');
    expect(await spilling(buttons)).toEqual([]);
    expect(await overflowOf(page)).toBeLessThanOrEqual(0);
  });

  test('a scene’s steps come out from under the bar that names the next', async ({ page, table }) => {
    await page.goto('/');
    await page.locator('[data-adventure="tassar"]').click();
    await table.send(page.locator('[data-ready-heroes]'));
    for (const step of ['next', 'text', 'person', 'handout'])
      await table.send(page.locator(`[data-step="${step}"]`).first());
    await page.setViewportSize({ width: 1024, height: 600 });
    await page.evaluate(() => scrollTo(0, 0));
    await expect(page.locator('.next-pointer > button')).toBeVisible();
    await expectAccessible(page);
    expect(await hiddenInFocus(page, '.step-button')).toEqual([]);

    // A dialog that scrolls, and holds nothing but text.
    await page
      .locator('.story-panel')
      .getByRole('button', { name: /^More: / })
      .first()
      .click();
    await page.getByRole('button', { name: 'What it is all about' }).click();
    await page.setViewportSize({ width: 360, height: 400 });
    await expect(page.locator('.dialog-body p').last()).not.toBeInViewport();
    await expectAccessible(page);
  });
});

test('beside an adventure, powers keep their names', async ({ begin, page, table }) => {
  const game = await loadGame('tristat');
  const state = withAdventure(game, exampleOnBoard(game));
  for (const [id, name] of Object.entries({ fire: 'Fire from the fingertips', frost: 'Frost in the bones' }))
    teach(game, state, state.cast[0]!.id, { id, name, damage: '1' });
  await begin({ ...state, bookmark: { adventure: state.adventures![0]!.id } });
  await expect(page.locator('.story-panel')).toBeVisible();
  await table.select(state.cast[0]!.name);
  const names = page.locator('[data-shrinks] > .offer-name');
  await expect(names).toHaveCount(2);
  expect(await spilling(names)).toEqual([]);
});
