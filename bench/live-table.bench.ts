import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { isHero } from '../src/engine/state.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { withStore } from '../src/server/storage/data-folder.ts';
import { addCampaign, readCampaign } from '../test/campaigns.ts';
import { caughtUp, connect, postCampaign, takeSeat, viewOf } from '../test/live/client.ts';
import { accepted, ms, percentile, timed, withServer } from './live-server.ts';
import { nextMove, playedFor, SEATS, sixOnSix } from './six-on-six.ts';

const TABLES = 50;
const SECONDS = 30;
const ACTIONS = 10_000;

const die = seededDie('pauses');

async function seatTable(url: string, game: Game, hear: (text: string) => void) {
  const cast = sixOnSix(game);
  const gm = await connect(url, { campaign: await postCampaign(url, newState(game, { cast })) });
  await gm.changeSeating({ do: 'invite' });
  const invitation = gm.current().seating?.tokens.invitation ?? '';
  const lines = [gm];
  for (const { id, name } of viewOf(gm).state.cast.filter(isHero)) {
    lines.push(await connect(url, { token: await takeSeat(url, invitation, name, [id]) }, hear));
  }
  let shownAt = 0;
  for (const line of lines) line.subscribe(() => (shownAt = performance.now()));
  /** The time from sending a command until its last screen shows the result. A seat with no news is sent nothing. */
  async function play(): Promise<number> {
    const request = nextMove(game, viewOf(gm), cast);
    const start = performance.now();
    await accepted(gm.send(request));
    await Promise.all(lines.map(caughtUp));
    return shownAt - start;
  }
  return { play, close: () => lines.forEach((line) => line.close()) };
}

async function manyTables(games: readonly Game[], url: string, peakMb: () => Promise<number>): Promise<void> {
  const patches: number[] = [];
  const hear = (text: string): void => {
    if (text.startsWith('{"type":"patch"')) patches.push(Buffer.byteLength(text));
  };
  const tables = [];
  while (tables.length < TABLES) for (const game of games) tables.push(await seatTable(url, game, hear));
  const times: number[] = [];
  const end = performance.now() + SECONDS * 1000;
  await Promise.all(
    tables.map(async ({ play }) => {
      for (await sleep(die(2000)); performance.now() < end; await sleep(die(2000))) times.push(await play());
    }),
  );
  const together: number[] = [];
  for (let round = 0; round < 10; round++)
    together.push(...(await Promise.all(tables.map(({ play }) => play()))));
  const [median, p95] = [0.5, 0.95].map((share) => ms(percentile(times, share)));
  console.log(`${tables.length} tables of a GM and ${SEATS} seats, from a command to all its seats`);
  console.log(
    `  about one a second at each (${times.length}): median ${median}, p95 ${p95} (goal: under 50)`,
  );
  console.log(`  all tables in the same instant (${together.length}): p95 ${ms(percentile(together, 0.95))}`);
  console.log(`  the server's peak memory: ${(await peakMb()).toFixed(0)} MB (goal: under 250)`);
  console.log(`  a seat's update: median ${percentile(patches, 0.5)} bytes`);
  for (const { close } of tables) close();
}

async function longCampaign(game: Game, data: string): Promise<void> {
  const { id, store, cast } = await playedFor(game, ACTIONS);
  const played = await readCampaign(store, id);
  const ids = await withStore(data, async (disk) => ({
    long: await addCampaign(disk, played),
    fresh: await addCampaign(disk, { ...played, cursor: 0, journal: [] }),
  }));
  await withServer(data, async (url) => {
    const start = performance.now();
    const long = await connect(url, { campaign: ids.long });
    const opening = performance.now() - start;
    const fresh = await connect(url, { campaign: ids.fresh });
    // Both are in one state, so they take the same command, which is undone each time.
    const request = nextMove(game, viewOf(long), cast);
    const times = new Map([long, fresh].map((line) => [line, [] as number[]]));
    for (let round = 0; round < 300; round++) {
      for (const [line, taken] of round % 2 === 0 ? times : [...times].toReversed()) {
        taken.push(await timed(() => accepted(line.send(request))));
        await accepted(line.send({ type: 'undo' }));
      }
    }
    const [late = NaN, first = NaN] = [...times.values()].map((taken) => percentile(taken, 0.5));
    console.log(`${game.id}, a campaign of ${played.cursor} actions`);
    console.log(`  opening it on a server just started: ${ms(opening)} (goal: under 300)`);
    console.log(`  its next command: ${ms(late)}; as a first: ${ms(first)} (${(late / first).toFixed(2)}×)`);
    for (const line of times.keys()) line.close();
  });
}

const games = await Promise.all(GAME_IDS.map(loadGame));
const folder = mkdtempSync(join(tmpdir(), 'rollunder-bench-'));
try {
  await withServer(join(folder, 'tables'), (url, peakMb) => manyTables(games, url, peakMb));
  for (const game of games) await longCampaign(game, join(folder, game.id));
} finally {
  rmSync(folder, { recursive: true, force: true });
}
