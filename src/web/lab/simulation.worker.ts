import { expose } from 'comlink';
import type { Simulator } from '../../engine/simulation/share-out.ts';
import { simulate } from '../../engine/simulation/simulate.ts';
import { loadRules } from '../../games/rules.ts';

const simulator: Simulator = async (state, batch) => simulate(await loadRules(state.game), state, batch);

expose(simulator);
