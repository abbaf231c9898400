import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { type Report, reportOf } from '../src/engine/simulation/report.ts';
import { simulate } from '../src/engine/simulation/simulate.ts';

/** The example's heroes against so many of a ready foe. */
export type Meeting = {
  readonly foe: string;
  readonly count: number;
  readonly onBoard: boolean;
  readonly powerless?: boolean;
};

/** `cautious` is how many of the heroes are, counted from the first. The report's cast is the heroes alone. */
export function meet(
  game: Game,
  { foe, count, onBoard, powerless }: Meeting,
  cautious: number,
  fights: number,
): Report {
  const { content, rules } = game;
  const example = content.example(String);
  const heroes = example.cast.filter(({ side }) => side === undefined);
  const { sheet, powers } = content.foes.find(({ id }) => id === foe)!;
  const foes = {
    name: foe,
    side: 'foes',
    count,
    sheet,
    powers: powerless ? undefined : powers,
    at: example.cast[heroes.length]!.at,
  };
  const cast = [...heroes, foes].map((each, at) => ({
    ...each,
    at: onBoard ? each.at : undefined,
    tactics: at < Math.min(cautious, heroes.length) ? ('cautious' as const) : undefined,
  }));
  const state = newState(game, { cast, board: onBoard ? example.board : undefined });
  const report = reportOf(simulate(rules, state, { seed: 1, fights }), state.cast);
  return { ...report, cast: report.cast.slice(0, heroes.length) };
}

/** For a hero, on average. */
export const riskOf = ({ cast }: Report, fate: 'down' | 'dead'): number =>
  cast.reduce((sum, hero) => sum + hero[fate].share, 0) / cast.length;

/** The ready foes that have powers, each in a number that gives the example's heroes a fight. */
export const WITH_POWERS: Readonly<Record<string, Readonly<Record<string, number>>>> = {
  tassar: { 'cross-spider': 4, adder: 3, 'tawny-owl': 2 },
  tristat: { liekkio: 1, shrieker: 1, nakki: 1, hiisi: 1, ajatar: 1, kalma: 1 },
};
