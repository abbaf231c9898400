import { runTask, scenarioFrom, simulate } from './built.ts';
import { inlinedFights } from './inlined-loop.ts';
import { figure, line, median } from './measure.ts';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;

type Cost = { readonly ns: number; readonly perSecond: number };

/** In processor time, the garbage collector's threads included. */
async function cost(
  fights: number,
  countAttacks: (fights: number) => number | Promise<number>,
): Promise<Cost> {
  const before = process.cpuUsage();
  const attacks = await countAttacks(fights);
  const { user, system } = process.cpuUsage(before);
  return { ns: ((user + system) * 1000) / attacks, perSecond: (fights * 1e6) / (user + system) };
}

const attacksIn = async (json: string, seed: number, fights: number): Promise<number> =>
  (await runTask({ json, batch: { seed, fights } })).attacks;

/** The time for each attack, as the command line fights. The kinds take turns, so that each ratio is of one moment. */
export async function measureFights(file: string, mostTimesTheLoop?: number): Promise<void> {
  const { game, state } = await scenarioFrom(file);
  const few = JSON.stringify(state);
  const crowd = JSON.stringify((await scenarioFrom(file, 10)).state);
  const rounds = [];
  for (let seed = 0; seed < WARM_UP_ROUNDS + ROUNDS; seed++) {
    const round = {
      loop: await cost(30_000, inlinedFights),
      small: await cost(3000, (fights) => attacksIn(few, seed, fights)),
      large: await cost(150, (fights) => attacksIn(crowd, seed, fights)),
      library: await cost(3000, (fights) => simulate(game.rules, state, { seed, fights }).attacks),
    };
    if (seed >= WARM_UP_ROUNDS) rounds.push(round);
  }

  const labels = { loop: 'Inlined loop', small: '4 v 4', large: '40 v 40' };
  for (const kind of ['loop', 'small', 'large'] as const) {
    const ns = median(rounds.map((round) => round[kind].ns));
    const perSecond = median(rounds.map((round) => round[kind].perSecond));
    line(labels[kind], `${figure(ns)} ns an attack, ${figure(perSecond)} fights a second`);
  }
  const ratio = (label: string, value: number, most?: number): void =>
    line(
      label,
      `${figure(value)}×`,
      most === undefined ? undefined : { text: `at most ${most}×`, met: value <= most },
    );
  ratio(
    '4 v 4 against the loop',
    median(rounds.map(({ small, loop }) => small.ns / loop.ns)),
    mostTimesTheLoop,
  );
  ratio('The same, through the library', median(rounds.map(({ library, loop }) => library.ns / loop.ns)));
  ratio('40 v 40 against 4 v 4', median(rounds.map(({ large, small }) => large.ns / small.ns)), 3);
}
