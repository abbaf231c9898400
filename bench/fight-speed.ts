import { scenarioFrom, simulate } from './built.ts';
import { inlinedFights } from './inlined-loop.ts';
import { figure, line, median, timed } from './measure.ts';

const WARM_UP_ROUNDS = 3;
const ROUNDS = 11;

/** The time for each attack in 4 v 4 and in 40 v 40. The three take turns, so that each ratio is of one moment. */
export async function measureFights(file: string, mostTimesTheLoop?: number): Promise<void> {
  const { game, state } = await scenarioFrom(file);
  const crowd = (await scenarioFrom(file, 10)).state;
  const cost = (
    fights: number,
    countAttacks: (fights: number) => number,
  ): { ns: number; perSecond: number } => {
    const { ms, result } = timed(() => countAttacks(fights));
    return { ns: (ms * 1e6) / result, perSecond: (fights * 1000) / ms };
  };
  const rounds = Array.from({ length: WARM_UP_ROUNDS + ROUNDS }, (_, seed) => ({
    loop: cost(30_000, inlinedFights),
    small: cost(3000, (fights) => simulate(game.rules, state, { seed, fights }).attacks),
    large: cost(150, (fights) => simulate(game.rules, crowd, { seed, fights }).attacks),
  })).slice(WARM_UP_ROUNDS);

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
  ratio('40 v 40 against 4 v 4', median(rounds.map(({ large, small }) => large.ns / small.ns)), 3);
}
