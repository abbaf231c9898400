import { soak } from '../test/live/soak.ts';
import { ensureBuilt } from './ensure.js';

ensureBuilt();
const kills = Number(process.argv[2] ?? 100);
const { acknowledged, pictures, cutShort } = await soak(kills, (count) =>
  process.stderr.write(`\rKill ${count} of ${kills}`),
);
console.log(`\n${kills} kills. All ${acknowledged} acknowledged requests are there, each once.`);
console.log(
  `All ${pictures} pictures are whole. ${cutShort} uploads were cut short, and left no part behind.`,
);
