import { availableParallelism } from 'node:os';
import { setFlagsFromString } from 'node:v8';
import { runInNewContext } from 'node:vm';
import type { Simulator } from '../src/engine/simulation/share-out.ts';
import { scenarioFrom, shareOut, simulate, withThreads } from './built.ts';
import { figure, heading, line, median } from './measure.ts';

const FIGHTS = 40_000;
const ROUNDS = 5;

const { game, state } = await scenarioFrom('four-on-four.yaml');

async function fightsASecond(simulators: Simulator[]): Promise<number> {
  const start = performance.now();
  await shareOut(simulators, state, { seed: 1, fights: FIGHTS });
  return (FIGHTS * 1000) / (performance.now() - start);
}

heading(`Threads and memory, on ${availableParallelism()} cores`);
const rounds: { one: number; two: number }[] = [];
await withThreads(1, (one) =>
  withThreads(2, async (two) => {
    for (let round = 0; round <= ROUNDS; round++)
      rounds.push({ one: await fightsASecond(one), two: await fightsASecond(two) });
  }),
);
const warm = rounds.slice(1);
const gain = median(warm.map(({ one, two }) => two / one));
line('One thread', `${figure(median(warm.map(({ one }) => one)))} fights a second`);
line('Two threads', `${figure(median(warm.map(({ two }) => two)))} fights a second, ${figure(gain)}×`, {
  text: 'at least 1.6×',
  met: gain >= 1.6,
});

setFlagsFromString('--expose-gc');
const collectGarbage = runInNewContext('gc') as () => void;

/** The megabytes in use while the result of so many fights is still held. */
function heapAfter(fights: number): number {
  const tally = simulate(game.rules, state, { seed: 1, fights });
  collectGarbage();
  const megabytes = process.memoryUsage().heapUsed / 1e6;
  line(`Heap after ${figure(tally.fights)} fights`, `${megabytes.toFixed(1)} MB`);
  return megabytes;
}

const few = heapAfter(2000);
const growth = heapAfter(200_000) - few;
line('Growth', `${growth.toFixed(1)} MB`, { text: 'under 1 MB', met: growth < 1 });
