import { taskRunner } from '../../engine/simulation/remote.ts';
import { loadRules } from '../../games/rules.ts';

/** What each thread runs. */
export default taskRunner(loadRules);
