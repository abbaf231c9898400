import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { characterOf } from '../src/engine/cast.ts';
import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import type { Command } from '../src/engine/perform.ts';
import { seededDie } from '../src/engine/random.ts';
import { recruitOf } from '../src/engine/recruit.ts';
import { isHero, type Recruit, type State } from '../src/engine/state.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { withStore } from '../src/server/storage/data-folder.ts';
import type { Reply, Request } from '../src/table/request.ts';
import type { View } from '../src/table/view.ts';
import { addCampaign, readCampaign } from '../test/campaigns.ts';
import { connect, postCampaign, randomRequest, takeSeat, until, viewOf } from '../test/live/client.ts';
import { exampleState, openTable } from '../test/open-table.ts';

const TABLES = 50;
const SEATS = 6;
const SECONDS = 30;
const ACTIONS = 10_000;
const REPORT_MEMORY = `data:text/javascript,process.on('message',()=>process.send(process.resourceUsage().maxRSS))`;

const die = seededDie('live');

const percentile = (times: readonly number[], share: number): number =>
  times.toSorted((a, b) => a - b)[Math.ceil(times.length * share) - 1] ?? NaN;

const ms = (time: number): string => `${time.toFixed(1)} ms`;

async function timed(work: () => Promise<unknown>): Promise<number> {
  const start = performance.now();
  await work();
  return performance.now() - start;
}

async function accepted(sent: Promise<Reply>): Promise<void> {
  const reply = await sent;
  if (!reply.ok) throw new Error(JSON.stringify(reply));
}

/** The built server in a process of its own, as `npm start` runs it, with "the network" on loopback. */
async function withServer(
  data: string,
  work: (url: string, peakMb: () => Promise<number>) => Promise<void>,
): Promise<void> {
  const args = ['serve', '--no-open', '--port', '0', '--data', data, '--invite-on', '127.0.0.2'];
  const child = fork('dist/cli/main.js', args, {
    execArgv: ['--import', REPORT_MEMORY],
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  try {
    const [printed] = await once(child.stdout ?? child, 'data');
    await work(/http:\S+/.exec(String(printed))?.[0] ?? '', async () => {
      child.send('memory');
      return (Number((await once(child, 'message'))[0]) * 1024) / 1e6;
    });
  } finally {
    child.kill('SIGKILL');
    await once(child, 'exit');
  }
}

/** Six heroes against six foes, made from the game's example. */
function sixOnSix(game: Game): Recruit[] {
  const { cast } = exampleState(game);
  const sides = [cast.filter(isHero), cast.filter((each) => !isHero(each))];
  return sides.flatMap((side) => [...side, ...side, ...side].slice(0, SEATS).map(recruitOf));
}

function nextCommand(game: Game, state: State, cast: readonly Recruit[]): Command {
  const [actor] = game.rules.acting(state);
  if (actor !== undefined) return game.rules.decide(state, characterOf(state, actor));
  if (game.rules.round(state) !== null) return { do: 'next-round' };
  if (state.cast.length === 0) return { do: 'add', cast };
  const isOver = state.cast.some((each) => game.rules.vitals(state, each).down);
  return isOver ? { do: 'remove', who: state.cast.map(({ id }) => id) } : { do: 'start-fight' };
}

/** Fight after fight, by the characters' own tactics, each with a fresh `cast`. */
const nextMove = (game: Game, view: View, cast: readonly Recruit[]): Request =>
  view.pending
    ? randomRequest(game, view, die)
    : { type: 'act', command: nextCommand(game, view.state, cast) };

async function seatTable(url: string, game: Game, hear: (text: string) => void) {
  const cast = sixOnSix(game);
  const gm = await connect(url, { campaign: await postCampaign(url, newState(game, { cast })) });
  await gm.changeSeating({ do: 'invite' });
  const invitation = gm.current().seating?.tokens.invitation ?? '';
  const lines = [gm];
  for (const { id, name } of viewOf(gm).state.cast.filter(isHero)) {
    lines.push(await connect(url, { token: await takeSeat(url, invitation, name, [id]) }, hear));
  }
  /** The time from sending a command until the GM and every seat show its result. */
  function play(): Promise<number> {
    const before = lines.map(viewOf);
    const request = nextMove(game, viewOf(gm), cast);
    return timed(async () => {
      await accepted(gm.send(request));
      await Promise.all(lines.map((line, at) => until(line, ({ view }) => view !== before[at])));
    });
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
  // Nobody is asked anything, so that each request is a whole action.
  const cast = sixOnSix(game).map((recruit): Recruit => ({ ...recruit, rolls: 'app', asked: false }));
  const state = newState(game, { cast });
  const { id, store, send, view } = await openTable(game, {
    ...state,
    settings: { ...state.settings, gentle: false },
  });
  while (view().revision < ACTIONS || game.rules.acting(view().state).length === 0) {
    await accepted(send(nextMove(game, view(), cast)));
  }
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
