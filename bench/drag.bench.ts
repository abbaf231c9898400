import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { type Browser, chromium, type Page } from '@playwright/test';
import { findBrowser } from '../scripts/browser.js';
import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { isHero } from '../src/engine/state.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { caughtUp, connect, postCampaign, takeSeat, until, viewOf } from '../test/live/client.ts';
import { accepted, ms, percentile, withServer } from './live-server.ts';
import { sixOnSix } from './six-on-six.ts';

const TOKENS = 50;
const SLOWED = 4;
const SECONDS = 8;

/** A Universal VTT file. Without one, it is the game's first ready board. */
const map = process.env['MAP'];

async function layBoard(page: Page): Promise<void> {
  await page.locator('[data-board-menu]').click();
  if (!map) return page.locator('.board-choice').nth(1).click();
  await page.locator('[data-source="map"] input').setInputFiles(map);
  await page.locator('dialog .button-primary').click({ timeout: 120_000 });
}

/** The times between frames while the token goes round and round its spot, moved at least once a frame. */
async function dragFrames(page: Page, id: string): Promise<number[]> {
  const box = await page.locator(`[data-token="${id}"]`).boundingBox();
  if (!box) throw new Error('The token is not on the board');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  const session = await page.context().newCDPSession(page);
  await session.send('Emulation.setCPUThrottlingRate', { rate: SLOWED });
  await page.mouse.move(x, y);
  await page.mouse.down();
  await page.evaluate(`{
    window.frameTimes = [];
    window.chances = new Set();
    const words = document.querySelector('.board-world').getElementsByClassName('board-drag');
    const tick = (time) => {
      frameTimes.push(time);
      chances.add(words[0]?.dataset.chance);
      requestAnimationFrame(tick);
    };
    requestAnimationFrame(tick);
  }`);
  const start = performance.now();
  const moves = [];
  for (let gone = 0; gone < SECONDS * 1000; gone = performance.now() - start) {
    const [angle, radius] = [gone / 300, 50 + 35 * Math.sin(gone / 700)];
    const to = { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    moves.push(
      session.send('Input.dispatchMouseEvent', { type: 'mouseMoved', button: 'left', buttons: 1, ...to }),
    );
    await sleep(12);
  }
  const [times, chances] = await page.evaluate<[number[], number]>('[frameTimes, chances.size]');
  await Promise.all(moves);
  if (chances < 2) throw new Error('No odds followed the token');
  return times.slice(1).map((time, at) => time - (times[at] ?? NaN));
}

async function measure(game: Game, url: string, browser: Browser): Promise<void> {
  const twelve = sixOnSix(game);
  const cast = Array.from({ length: TOKENS }, (_, n) => twelve[n < 6 ? n : 6 + (n % 6)]).filter(
    (each) => each !== undefined,
  );
  const campaign = await postCampaign(url, newState(game, { cast }));
  const gm = await connect(url, { campaign });
  const page = await browser.newPage({ viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' });
  await page.goto(`${url}#/server/${campaign}/play`);
  await layBoard(page);
  await until(gm, ({ view }) => view?.state.board);
  const { board, cast: everyone } = viewOf(gm).state;
  const archer = everyone.find((each) => isHero(each) && /bow|gun/.test(JSON.stringify(each.sheet)));
  if (!board || !archer) throw new Error('There is no board, or nobody to shoot');

  // The archer stands in the middle, with a few foes near enough to have odds against. The rest are anywhere.
  const die = seededDie('tokens');
  const [across, down] = [board.width / 2, board.height / 2];
  const also = [
    { do: 'place', who: archer.id, at: [across, down] },
    ...everyone.slice(6).map(({ id }, n) => ({
      do: 'place',
      who: id,
      at:
        n < 4 ? [across + (n % 2 ? 4 : -2), down + (n < 2 ? 1 : -1)] : [die(board.width), die(board.height)],
      near: true,
    })),
  ];
  await accepted(
    gm.send({
      type: 'act',
      command: { do: 'set-rolls', who: everyone.map(({ id }) => id), rolls: 'app' },
      also,
    }),
  );
  await accepted(gm.send({ type: 'act', command: { do: 'start-fight' } }));
  for (
    let by;
    !game.rules.acting(viewOf(gm).state).includes(archer.id) && ([by] = game.rules.acting(viewOf(gm).state));
  )
    await accepted(gm.send({ type: 'act', command: { do: 'end-turn', by } }));
  await page.locator(`[aria-current="step"] [value="${archer.id}"]`).click();
  await sleep(2000);
  const frames = await dragFrames(page, archer.id);
  await page.close();

  await gm.changeSeating({ do: 'invite' });
  const token = await takeSeat(url, gm.current().seating?.tokens.invitation ?? '', 'Ada', [archer.id]);
  let bytes = 0;
  const seat = await connect(url, { token }, (text) => {
    if (text.startsWith('{"type":"patch"')) bytes += Buffer.byteLength(text);
  });
  // The first action of a tie also sends how each of the tied stood.
  const movers = game.rules.acting(viewOf(gm).state);
  const sent: number[] = [];
  for (const by of movers.slice(0, 2)) {
    const [x = 0, y = 0] = characterOf(viewOf(gm).state, by).at ?? [];
    await accepted(
      gm.send({ type: 'act', command: { do: 'move', by, to: [x - 0.2, y - 0.2] }, force: true }),
    );
    await caughtUp(seat);
    sent.push(bytes);
    bytes = 0;
  }

  const [median, p95] = [0.5, 0.95].map((share) => ms(percentile(frames, share)));
  const quick = (100 * frames.filter((frame) => frame < 33).length) / frames.length;
  console.log(`${game.id}, ${TOKENS} tokens on ${map ? basename(map) : 'a ready board'}`);
  console.log(
    `  a drag's ${frames.length} frames, slowed ${SLOWED}×: median ${median}, p95 ${p95}, ${quick.toFixed(1)}% under 33 ms (goal: 95%)`,
  );
  console.log(`  a move sends a seat ${sent.at(-1)} bytes (goal: under 2,000)`);
  if (movers.length > 1)
    console.log(`  the first move in this tie of ${movers.length} sends ${sent[0]} bytes`);
  for (const line of [gm, seat]) line.close();
}

const folder = mkdtempSync(join(tmpdir(), 'rollunder-bench-'));
const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--no-proxy-server'] });
try {
  await withServer(folder, async (url) => {
    for (const id of GAME_IDS) await measure(await loadGame(id), url, browser);
  });
} finally {
  await browser.close();
  rmSync(folder, { recursive: true, force: true });
}
