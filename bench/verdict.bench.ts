import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Locator, Page } from '@playwright/test';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { HEROES } from '../src/engine/terms.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { postCampaign } from '../test/live/client.ts';
import { withBrowser } from './browser.ts';
import { figure, heading, line, median } from './measure.ts';

const FOES = 6;
const TARGET_MS = 500;

/** The first so many ready foes are each tried once, so that no verdict has been seen before. */
const KINDS = 7;

/** As long as it takes to find a foe in the list. */
const LOOKING_MS = 2000;

type Timing = { readonly anyMs: number; readonly fullMs: number; readonly fights: number };

/** From the next input to the frames that show the first figures and the full verdict. */
const WATCH = `window.timing = new Promise((resolve) => {
  const verdict = document.querySelector('.verdict');
  let start, anyMs;
  for (const type of ['click', 'input'])
    addEventListener(type, (event) => (start ??= event.timeStamp), { capture: true, once: true });
  new MutationObserver((_, observer) => {
    const { status, fights } = verdict.dataset;
    if (status !== 'rough' && status !== 'done') return;
    if (status === 'done') observer.disconnect();
    requestAnimationFrame(() => setTimeout(() => {
      const ms = performance.now() - start;
      anyMs ??= ms;
      if (status === 'done') resolve({ anyMs, fullMs: ms, fights: Number(fights) });
    }));
  }).observe(verdict, { attributeFilter: ['data-status'] });
}); 0`;

async function timed(page: Page, change: () => Promise<void>): Promise<Timing> {
  await page.evaluate(WATCH);
  await change();
  return page.evaluate<Timing>('timing');
}

async function measure(game: Game, isOnBoard: boolean, url: string, browser: Browser): Promise<void> {
  const example = game.content.example(() => 'Someone');
  const heroes = example.cast
    .filter(({ side = HEROES }) => side === HEROES)
    .map((hero, index) => ({ ...hero, count: index === 0 ? 2 : 1, at: isOnBoard ? hero.at : undefined }));
  const state = newState(game, { cast: heroes, board: isOnBoard ? example.board : undefined });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  await page.goto(`${url}#/server/${await postCampaign(url, state)}/play`);
  await page.getByRole('button', { name: 'Add foes' }).first().click();
  await sleep(LOOKING_MS);

  const row = (kind: number): Locator => page.locator('.foe-list > li').nth(kind);
  const type = (kind: number, count: number) => () => row(kind).locator('input').fill(String(count));
  const first = await timed(page, type(KINDS, FOES));
  await type(KINDS, 0)();
  const timings: Timing[] = [];
  for (let kind = 0; kind < KINDS; kind++) {
    await timed(page, type(kind, FOES - 1));
    timings.push(await timed(page, () => row(kind).getByRole('button').last().click()));
    await type(kind, 0)();
  }
  await page.close();

  const slowest = timings.reduce((worst, each) => (each.fullMs > worst.fullMs ? each : worst));
  const target = (ms: number) => ({ text: `${TARGET_MS} ms`, met: ms <= TARGET_MS });
  const told = ({ fullMs, fights }: Timing): string => `${figure(fullMs)} ms for ${fights} fights`;
  const middle = median(timings.map(({ fullMs }) => fullMs));
  const firstFigures = Math.max(...timings.map(({ anyMs }) => anyMs));
  heading(`${game.id}, ${state.cast.length} v ${FOES}, ${isOnBoard ? 'on the example’s board' : 'no board'}`);
  line('one more foe, median', `${figure(middle)} ms`, target(middle));
  line('the slowest', told(slowest), target(slowest.fullMs));
  line('any figures, the slowest', `${figure(firstFigures)} ms`);
  line('the first of a visit', told(first));
}

await withBrowser(async (url, browser) => {
  for (const id of GAME_IDS)
    for (const isOnBoard of [false, true]) await measure(await loadGame(id), isOnBoard, url, browser);
});
