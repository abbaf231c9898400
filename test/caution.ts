import type { Game } from '../src/engine/game.ts';
import { newState } from '../src/engine/new-state.ts';
import { type Report, reportOf } from '../src/engine/simulation/report.ts';
import { simulate } from '../src/engine/simulation/simulate.ts';

/** The example's heroes against so many of a ready foe. */
export type Meeting = { readonly foe: string; readonly count: number; readonly onBoard: boolean };

/** `cautious` is how many of the heroes are, counted from the first. The report's cast is the heroes alone. */
export function meet(game: Game, { foe, count, onBoard }: Meeting, cautious: number, fights: number): Report {
  const { content, rules } = game;
  const example = content.example(String);
  const heroes = example.cast.filter(({ side }) => side === undefined);
  const { sheet } = content.foes.find(({ id }) => id === foe)!;
  const foes = { name: foe, side: 'foes', count, sheet, at: example.cast[heroes.length]!.at };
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
