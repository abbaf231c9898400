import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { Game } from '../src/engine/game.ts';
import { seededDie } from '../src/engine/random.ts';
import { newCampaign, writeCampaignFile } from '../src/files/campaign/format.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { crowdedExample } from '../test/crowd.ts';
import { withBrowser } from './browser.ts';
import { ms, percentile } from './live-server.ts';

const { ONLY = '', PROFILES, SLOWED = '4', TAPS = '80' } = process.env;

/** Long enough not to be taken for a double tap. Whatever the last tap left undone counts against the next. */
const PAUSE_MS = 500;

/** What a GM who runs everyone by hand taps next: the first of these that is on screen. */
const NEXT = {
  dice: '[data-question] [data-face="FACE"]:enabled',
  answer: '.question-panel [data-next]',
  round: '.scene-bar :is([data-offer="start-fight"], [data-offer="next-round"])',
  attack: '[data-form="attack"] [data-submit][data-next]',
  other: '.play-turn [data-next], .play-turn [data-offer="end-turn"], .play-stage [data-next]',
};

/** `nextTap` finds where to tap, and sets `result` to the time from the finger's lifting to the frame that shows it. */
const IN_THE_PAGE = `window.nextTap = (face) => {
  const [kind, button] = Object.entries(${JSON.stringify(NEXT)})
    .map(([kind, selector]) => [kind, [...document.querySelectorAll(selector.replace('FACE', face))].find((each) => each.checkVisibility())])
    .find(([, button]) => button);
  button.scrollIntoView({ block: 'nearest' });
  const shell = document.querySelector('.shell');
  const pad = button.closest('[data-question]');
  // A die that isn't the roll's last only shows on its pad.
  const isSent = kind !== 'dice' || pad.querySelectorAll('.dice-entered .die').length + 1 >= button.closest('[data-count]').dataset.count;
  window.result = new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error('Nothing came of a tap on ' + button.outerHTML)), 30000);
    addEventListener('pointerup', ({ timeStamp }) => {
      const changes = new MutationObserver(() => {
        changes.disconnect();
        // A message that is posted in a frame is heard once the frame has been painted.
        requestAnimationFrame(() => {
          const { port1, port2 } = new MessageChannel();
          port1.onmessage = () => resolve(performance.now() - timeStamp);
          port2.postMessage(null);
        });
      });
      if (isSent) changes.observe(shell, { attributeFilter: ['data-revision', 'data-asked'] });
      else changes.observe(pad, { childList: true, subtree: true });
    }, { once: true, capture: true });
  });
  const { x, y, width, height } = button.getBoundingClientRect();
  return { kind: isSent ? kind : 'first die', x: x + width / 2, y: y + height / 2 };
}`;

type Tap = { readonly kind: string; readonly time: number; readonly work: Work };

/** The main thread's processor time, in ms. */
type Work = Readonly<Record<(typeof WORK)[number], number>>;

const WORK = ['Task', 'Script', 'RecalcStyle', 'Layout'] as const;

async function workSince(session: CDPSession, before?: Work): Promise<Work> {
  const { metrics } = await session.send('Performance.getMetrics');
  const spent = (kind: keyof Work): number =>
    1000 * (metrics.find(({ name }) => name === `${kind}Duration`)?.value ?? NaN) - (before?.[kind] ?? 0);
  return Object.fromEntries(WORK.map((kind) => [kind, spent(kind)])) as Work;
}

async function play(page: Page, session: CDPSession): Promise<Tap[]> {
  const die = seededDie('taps');
  const taps: Tap[] = [];
  while (taps.length < Number(TAPS)) {
    const { kind, x, y } = await page.evaluate<{ kind: string; x: number; y: number }>(`nextTap(${die(4)})`);
    const before = await workSince(session);
    await page.mouse.click(x, y);
    const time = await page.evaluate<number>('result');
    taps.push({ kind, time, work: await workSince(session, before) });
    await sleep(PAUSE_MS);
  }
  return taps;
}

function report(title: string, taps: readonly Tap[]): void {
  const spread = (times: readonly number[]): string =>
    `median ${ms(percentile(times, 0.5))}, p95 ${ms(percentile(times, 0.95))}`;
  console.log(`${title}: ${spread(taps.map(({ time }) => time))} (goal: 200 ms)`);
  for (const kind of new Set(taps.map((tap) => tap.kind))) {
    const times = taps.flatMap((tap) => (tap.kind === kind ? tap.time : []));
    console.log(
      `  ${kind} × ${times.length}: median ${ms(percentile(times, 0.5))}, worst ${ms(Math.max(...times))}`,
    );
  }
  const mean = (kind: keyof Work): string =>
    ms(taps.reduce((sum, { work }) => sum + work[kind], 0) / taps.length);
  console.log(
    `  main thread: ${spread(taps.map(({ work }) => work.Task))}; on average script ${mean('Script')}, style ${mean('RecalcStyle')}, layout ${mean('Layout')} of ${mean('Task')}`,
  );
}

async function measure(
  browser: Browser,
  url: string,
  game: Game,
  onBoard: boolean,
  home: string,
): Promise<void> {
  const title = `${game.id}, ${onBoard ? 'board' : 'no board'}, ${home}`;
  if (!new RegExp(ONLY).test(title)) return;
  const state = crowdedExample(game, { heroes: 6, crowd: 13, onBoard });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  // With no server to be found, the app keeps campaigns in the browser.
  if (home === 'browser') await page.route('**/api/**', (route) => route.fulfill({ status: 404 }));
  await page.goto(url);
  await page.locator('input[type="file"]').setInputFiles({
    name: 'crowd.json',
    mimeType: 'application/json',
    buffer: Buffer.from(writeCampaignFile(newCampaign(game, state))),
  });
  await page.waitForURL(`**/#/${home}/*/play`);
  await page
    .locator(onBoard ? '.token' : '.action-panel')
    .first()
    .waitFor();
  await page.evaluate(IN_THE_PAGE);
  await sleep(2000);

  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  await session.send('Emulation.setCPUThrottlingRate', { rate: Number(SLOWED) });
  if (PROFILES) await session.send('Profiler.enable').then(() => session.send('Profiler.start'));
  report(title, await play(page, session));
  if (PROFILES) {
    const { profile } = await session.send('Profiler.stop');
    writeFileSync(join(PROFILES, `${title.replaceAll(/\W+/g, '-')}.cpuprofile`), JSON.stringify(profile));
  }
  await page.close();
}

console.log(`From a tap to its result, with 20 in the fight, slowed ${SLOWED}×`);
await withBrowser(async (url, browser) => {
  for (const id of GAME_IDS)
    for (const onBoard of [false, true])
      for (const home of ['browser', 'server'])
        await measure(browser, url, await loadGame(id), onBoard, home);
});
