import { expose } from 'comlink';
import { taskRunner } from '../../engine/simulation/remote.ts';
import { loadRules } from '../../games/rules.ts';

expose(taskRunner(loadRules));
