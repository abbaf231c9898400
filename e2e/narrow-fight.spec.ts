import { playScripted } from '../src/engine/hosts/script-host.ts';
import { seededDie } from '../src/engine/random.ts';
import { loadGame } from '../src/games/index.ts';
import { crowdedExample } from '../test/crowd.ts';
import { postCampaign } from '../test/live/client.ts';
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
