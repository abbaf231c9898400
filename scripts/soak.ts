import { soak } from '../test/live/soak.ts';
import { ensureBuilt } from './ensure.js';

ensureBuilt();
const kills = Number(process.argv[2] ?? 100);
const acknowledged = await soak(kills, (count) => process.stderr.write(`\rKill ${count} of ${kills}`));
console.log(`\n${kills} kills. All ${acknowledged} acknowledged requests are there, each once.`);
