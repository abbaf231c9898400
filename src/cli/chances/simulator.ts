import type { Simulator } from '../../engine/simulation/share-out.ts';
import { simulate } from '../../engine/simulation/simulate.ts';
import { loadRules } from '../../games/rules.ts';

/** What each thread runs. A task is one value, so the arguments come as a list. */
export default async function simulator([state, batch]: Parameters<Simulator>): ReturnType<Simulator> {
  return simulate(await loadRules(state.game), state, batch);
}
