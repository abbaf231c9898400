import { type Batch, simulate } from '../../engine/simulation/simulate.ts';
import type { Tally } from '../../engine/simulation/tally.ts';
import type { State } from '../../engine/state.ts';
import { loadRules } from '../../games/rules.ts';

export type Task = { readonly json: string; readonly batch: Batch };

/** Every batch of a run has the same state. Keeping one object keeps all that the rules have derived from it. */
let latest: { readonly json: string; readonly state: State } | undefined;

/** What each thread runs. */
export default async function simulator({ json, batch }: Task): Promise<Tally> {
  if (latest?.json !== json) latest = { json, state: JSON.parse(json) as State };
  const { state } = latest;
  return simulate(await loadRules(state.game), state, batch);
}
