import type { Page } from '@playwright/test';
import { isHero } from '../src/engine/state.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { connect, viewOf } from '../test/live/client.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { playedIn } from './support/games.ts';
import { playOn, playUntil, storedCampaign, tabTo } from './support/playing.ts';

const FIGHTING = '[data-ordered="true"], [data-question]';
const STILL_FIGHTING = ':is(article, .crowd-mark)[data-down="false"]:not([data-withdrawn])';
const BEATEN_SIDE = `.side:has(article):not(:has(${STILL_FIGHTING}))`;

/** Leaves the foes one blow from falling. Unit tests fight the examples whole. */
async function shorten(page: Page) {
  const { state } = await storedCampaign(page);
  const { display } = await loadGame(state.game);
  const { origin, hash } = new URL(page.url());
  const gm = await connect(origin, { campaign: hash.split('/')[2]! });
  for (const foe of state.cast.filter((each) => !isHero(each))) {
    const harm =
      state.game === 'tristat' ? { hp: 1 } : { wounds: display.report(state, foe)['faintLimit']! - 1 };
    const command = { do: 'set-status', who: foe.id, ...harm };
    expect(await gm.send({ type: 'act', command })).toEqual({ ok: true });
  }
  await expect(page.locator('.shell')).toHaveAttribute('data-revision', `${viewOf(gm).revision}`);
  gm.close();
}

for (const game of playedIn('tassar')) {
  test.describe(game, () => {
    test('app dice play the example by keyboard alone, and undo takes back the last blow', async ({
      table,
      page,
    }) => {
      await page.goto('/');
      await tabTo(page.locator(`[data-example="${game}"]`));
      await page.keyboard.press('Enter');
      await expect(page.locator('[data-offer="start-fight"]')).toBeVisible();
      await shorten(page);
      await tabTo(page.getByRole('button', { name: 'Real dice' }));
      await table.press('Enter');
      await tabTo(page.locator('[data-offer="start-fight"]'));
      await table.press('Enter');
      await expect(page.locator('[data-submit]')).toBeInViewport({ ratio: 1 });
      await expect(page.getByRole('article').last()).toBeInViewport({ ratio: 1 });

      let before;
      while ((await page.locator(FIGHTING).count()) > 0) {
        before = await storedCampaign(page);
        await table.press('Enter');
      }
      const { state } = await storedCampaign(page);
      expect(state).not.toEqual(before.state);
      await expect(page.locator(BEATEN_SIDE)).not.toHaveCount(0);

      await page.reload();
      await table.press('ControlOrMeta+z');
      expect((await storedCampaign(page)).state).toEqual(before.state);
      await table.press('ControlOrMeta+Shift+z');
      expect((await storedCampaign(page)).state).toEqual(state);
    });
  });
}

for (const game of GAME_IDS) {
  test.describe(game, () => {
    test.describe('on a phone', () => {
      test.use(PHONE);

      test('two taps begin the example, and real dice play it until one side is down', async ({
        table,
        page,
      }) => {
        await table.openExample(game);
        await shorten(page);
        await table.scene('start-fight');
        expect(table.taps).toBe(2);
        let tapped = 0;
        while ((await page.locator(FIGHTING).count()) > 0) {
          const question = table.questions.first();
          const pad = question.locator('.dice-pad');
          if ((await pad.count()) === 0) await playOn(table);
          else {
            const count = Number(await pad.getAttribute('data-count'));
            // Attacks hit and all else fails, so that the fight is short.
            const isAttack = (await question.getAttribute('data-question')) === 'attack';
            const lower = isAttack ? 1 : (await pad.locator('[data-face]').count()) - 1;
            await table.roll(Array.from({ length: count }, (_, index) => lower + (index % 2)));
            tapped += count;
          }
        }
        expect(tapped, 'three initiatives and a blow').toBeGreaterThanOrEqual(5);
        const sentence = await table.log.locator('.passage-words').first().innerText();
        await expect(page.locator('[aria-live][aria-atomic]', { hasText: sentence })).toHaveCount(1);
        await expect(page.locator(BEATEN_SIDE)).not.toHaveCount(0);
      });
    });
  });
}

for (const game of playedIn('tristat')) {
  test.describe(game, () => {
    test('a foe attacks in three taps, and the question survives a reload', async ({ table, page }) => {
      await table.openExample(game);
      await table.scene('start-fight');
      await table.answerAll();
      const { state } = await storedCampaign(page);
      const heroes = state.cast.filter(({ side }) => side === 'heroes').map(({ name }) => name);
      const hero = heroes[1];
      while (heroes.includes(await table.actor.textContent())) await table.instant('end-turn');

      // The foe gets real dice here, so that the attack is sure to hit and to stop for an answer.
      await table.tap(page.getByRole('button', { name: 'Character settings' }));
      await table.send(page.getByRole('switch', { name: 'Real dice' }));
      await page.keyboard.press('Escape');
      table.taps = 0;
      await table.open('attack');
      await table.set('target', hero);
      await table.submit();
      expect(table.taps).toBeLessThanOrEqual(3);

      const asked = () => table.questions.first().locator('legend').textContent();
      const question = await asked();
      await page.reload();
      expect(await asked()).toBe(question);

      await playUntil(table, '[data-question="attack"]');
      await table.press('1', '1');
      await table.answerAll();
      const entry = table.log.locator('li').first();
      await expect(entry).toContainText('Dice: 1, 1.');
      const { journal } = await storedCampaign(page);
      const parts = journal.at(-1).events.flatMap(({ sums = [] }) => sums.flatMap((sum) => sum.parts));
      expect(parts.length).toBeGreaterThan(0);
      await expect(entry.locator('.sum-part')).toHaveCount(0);
      await entry.locator('.told').click();
      await expect(entry.locator('.sum-part')).toHaveCount(parts.length);
    });
  });
}
