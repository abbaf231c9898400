import { playScripted } from '../src/engine/hosts/script-host.ts';
import { seededDie } from '../src/engine/random.ts';
import { loadGame } from '../src/games/index.ts';
import { crowdedExample } from '../test/crowd.ts';
import { postCampaign } from '../test/live/client.ts';
import { at, fightOn } from '../test/tassar-board.ts';
import { foe, nextRound } from '../test/tassar.ts';
import { BoardPage } from './support/board-page.ts';
import { expect, PHONE, test } from './support/fixtures.ts';

const LONG = 'Bouncer of the harbour';

/** On a board, with only the turn of a foe with a long name left of the round. */
async function atTheLastTurn(id: string) {
  const game = await loadGame(id);
  const die = seededDie('narrow', 1);
  let state = crowdedExample(game, { heroes: 3, crowd: 4, onBoard: true });
  const after = (command: object) => playScripted(game, state, command as never, {}, die).state;
  const passed = () => after({ do: 'end-turn', by: game.rules.acting(state)[0] });
  state = after({ do: 'start-fight' });
  while (game.rules.acting(passed()).length > 0) state = passed();
  return after({ do: 'edit', who: game.rules.acting(state)[0], profile: { name: `${LONG} 12` } });
}

for (const [id, locale] of [
  ['tassar', 'fi-FI'],
  ['tristat', 'sv-SE'],
] as const) {
  test.describe(() => {
    test.use({ ...PHONE, locale });
    test(`a phone shows whose turn it is in ${id}, and then the next round, in ${locale}`, async ({
      page,
      table,
      server,
    }) => {
      await page.goto(`/#/server/${await postCampaign(server.url, await atTheLastTurn(id))}/play`);
      await expect(table.actor).toHaveText(`${LONG} 12`);
      await expect(table.actor.getByText('12', { exact: true })).toBeInViewport({ ratio: 1 });
      const head = page.locator('.scene-head');
      const { height } = (await head.boundingBox())!;

      await table.instant('end-turn');
      const next = head.locator('[data-offer="next-round"]');
      await expect(next).toBeInViewport({ ratio: 1 });
      const bar = (await page.locator('.top-bar').boundingBox())!;
      expect((await next.boundingBox())!.y).toBeGreaterThanOrEqual(bar.height);
      expect((await head.boundingBox())!.height).toBeLessThan(height + 4);
    });
  });
}

test.describe(() => {
  test.use(PHONE);
  test('fleeing to a spot leaves the dialog for the board, and whoever has fled is not sent back', async ({
    page,
    table,
    server,
  }) => {
    const fight = fightOn({
      A: foe({}, { side: 'wolves', at: at(0, 0), overrides: { faintLimit: 200, deathLimit: 300 } }),
      B: foe({}, { at: at(-1.5, 0) }),
      C: foe({}, { at: at(28, 0) }),
    });
    fight.play({ do: 'attack', by: 'A', target: 'B', defence: 'none', dice: { attack: [5, 6] } });
    const { state } = nextRound(fight, ['A', 'B', 'C']);
    await page.goto(`/#/server/${await postCampaign(server.url, state)}/play`);
    await table.open('flee');
    await table.set('leave');
    await expect(page.locator('dialog[open]')).toHaveCount(0);
    await new BoardPage(table, state.board!).tap(at(5, 0));
    await table.submit();
    await expect(page.locator('[data-close-in]')).toHaveText('End turn');
    await table.send(page.locator('[data-close-in]'));
    await expect(table.actor).toHaveText('B');
  });
});
