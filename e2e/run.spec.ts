import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { expect, PHONE, test } from './support/fixtures.ts';
import { storedCampaign } from './support/playing.ts';
import type { TablePage } from './support/table-page.ts';

const HEROES = ['Ada', 'Bo', 'Cy'];

function crowd(game: Game, count: number) {
  const { tough, weak } = game.content.templates;
  const heroes = HEROES.map((name) => ({ name, sheet: tough, rolls: 'app' as const }));
  const state = newState(game, { cast: [...heroes, { name: 'Foe', side: 'foes', count, sheet: weak }] });
  return { ...state, settings: { ...state.settings, gentle: false, odds: false, pace: 'quick' as const } };
}

/** Plays for the heroes, uncounted, until `end` is on the screen. It fails if anything else is wanted of the GM. */
async function heroesPlay({ page }: TablePage, end: string) {
  const theirs = page
    .locator(HEROES.map((name) => `[data-question][data-by="${name}"] [data-next]`).join())
    .or(
      page
        .locator('.action-panel:visible', { has: page.locator('h2', { hasText: /^(Ada|Bo|Cy)$/ }) })
        .filter({ hasText: 'Up now' })
        .locator('[data-submit]'),
    );
  const shell = page.locator('.shell');
  for (;;) {
    await expect(theirs.or(page.locator(end)).first()).toBeVisible();
    if (await page.locator(end).isVisible()) return;
    const revision = await shell.getAttribute('data-revision');
    await theirs.first().click();
    await expect(shell).not.toHaveAttribute('data-revision', revision!);
    // A foe who is tied with the hero may be about to take the screen.
    await expect(page.locator('.run-panel')).toHaveCount(0);
  }
}

for (const [id, count, screen] of [
  ['tassar', 6, PHONE],
  ['tristat', 11, {}],
] as const) {
  test.describe(() => {
    test.use(screen);
    test(`a round of ${id} against ${count} foes takes two inputs, through a reload`, async ({
      page,
      table,
      server,
    }) => {
      const game = await loadGame(id);
      await page.goto(`/#/server/${await postCampaign(server.url, crowd(game, count))}/play`);
      await table.scene('start-fight');
      table.taps = 0;
      await heroesPlay(table, '[data-run="play"]');
      await table.send(page.locator('[data-run="play"]'));
      expect(await page.locator('[data-run="stop"]').count()).toBeLessThan(2);
      await page.reload();
      await heroesPlay(table, '.scene-bar [data-offer="next-round"]');
      const { journal, state } = await storedCampaign(page);
      const played = new Set(journal.filter(({ auto }) => auto).map(({ action }) => action.command.by));
      const foes = state.cast.filter(({ side }) => side === 'foes');
      // Those whom the heroes got to first may have had no turn.
      const unhurt = foes.filter((foe) => game.rules.vitals(state, foe).harm === 0);
      expect([...played]).toEqual(expect.arrayContaining(unhurt.map((foe) => foe.id)));
      expect(unhurt.length).toBeGreaterThanOrEqual(count - HEROES.length);
      const byHand = journal.filter(({ auto }) => !auto).map(({ action }) => action.command.by);
      expect(foes.filter((foe) => byHand.includes(foe.id))).toEqual([]);
      await table.scene('next-round');
      await expect(page.locator('.scene-head h2')).toContainText('2');
      expect(table.taps).toBe(2);
    });
  });
}
