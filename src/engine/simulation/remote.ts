import type { Rules } from '../rules.ts';
import type { State } from '../state.ts';
import type { Simulator } from './share-out.ts';
import { type Batch, simulationOf } from './simulate.ts';
import type { Tally } from './tally.ts';

/** A batch on its way to another thread. A text is quicker to send than a state, and tells when it is the same one. */
type Task = { readonly json: string; readonly batch: Batch };

export type TaskRunner = (task: Task) => Promise<Tally>;

const texts = new WeakMap<State, string>();

/** The state of a run must not change while it lasts. */
export const sendingTo =
  (runner: TaskRunner): Simulator =>
  (state, batch) => {
    const json = texts.get(state) ?? JSON.stringify(state);
    texts.set(state, json);
    return runner({ json, batch });
  };

/** A comparison has two, and another run may be ending. */
const MOST_KEPT = 3;

/** What a thread runs. It keeps the latest set-ups, and so all that the rules have derived from them. */
export function taskRunner(loadRules: (game: string) => Promise<Rules>): TaskRunner {
  let kept: { json: string; goesOn: boolean | undefined; run: (batch: Batch) => Tally }[] = [];
  return async ({ json, batch }) => {
    const { goesOn } = batch;
    let known = kept.find((each) => each.goesOn === goesOn && each.json === json);
    if (!known) {
      const state = JSON.parse(json) as State;
      known = { json, goesOn, run: simulationOf(await loadRules(state.game), state, goesOn) };
      kept = [known, ...kept].slice(0, MOST_KEPT);
    }
    const started = performance.now();
    return { ...known.run(batch), busyMs: performance.now() - started };
  };
}
