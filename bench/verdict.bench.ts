import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Locator, Page } from '@playwright/test';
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

/** As long as it takes to find a foe in the list, or to read a verdict. */
const LOOKING_MS = 2000;

type Seen = { readonly anyMs: number; readonly fullMs: number; readonly fights: number };

type Timing = Seen & { readonly processorMs: number };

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

/** That of all pages with their workers and compilers. Unlike the clock, it means something on a busy machine. */
async function processorTime(system: CDPSession): Promise<number> {
  const { processInfo } = await system.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, { type, cpuTime }) => sum + (type === 'renderer' ? cpuTime * 1000 : 0), 0);
}

async function timed(page: Page, system: CDPSession, change: () => Promise<void>): Promise<Timing> {
  await page.evaluate(WATCH);
  const before = await processorTime(system);
  await change();
  const seen = await page.evaluate<Seen>('timing');
  return { ...seen, processorMs: (await processorTime(system)) - before };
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
  const system = await browser.newBrowserCDPSession();
  const typed: Timing[] = [];
  const stepped: Timing[] = [];
  for (let kind = 0; kind < KINDS; kind++) {
    typed.push(await timed(page, system, type(kind, FOES)));
    await sleep(LOOKING_MS);
    stepped.push(await timed(page, system, () => row(kind).getByRole('button').last().click()));
    await type(kind, 0)();
  }
  await page.close();

  const times = (timings: readonly Timing[], of: keyof Timing): number[] => timings.map((each) => each[of]);
  const spread = (values: readonly number[], unit = ' ms'): string =>
    `median ${figure(median(values))}${unit}, most ${figure(Math.max(...values))}${unit}`;
  const timeLine = (label: string, values: readonly number[]): void => {
    const inTime = values.filter((ms) => ms <= TARGET_MS).length;
    line(label, spread(values), { text: `${TARGET_MS} ms, ${inTime} of ${KINDS}`, met: inTime === KINDS });
  };
  heading(`${game.id}, ${state.cast.length} v ${FOES}, ${isOnBoard ? 'on the example’s board' : 'no board'}`);
  timeLine('six of a new kind', times(typed, 'fullMs'));
  line('  the first figures', spread(times(typed, 'anyMs')));
  line('  processor time, all cores', spread(times(typed, 'processorMs')));
  line('  fights', spread(times(typed, 'fights'), ''));
  timeLine('one more, after a look', times(stepped, 'fullMs'));
}

await withBrowser(async (url, browser) => {
  for (const id of GAME_IDS)
    for (const isOnBoard of [false, true]) await measure(await loadGame(id), isOnBoard, url, browser);
});
