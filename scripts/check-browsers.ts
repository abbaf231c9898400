import { check } from './browsers/check.ts';
import { firefox } from './browsers/firefox.ts';
import { webkit } from './browsers/webkit.ts';
import { ensureBuilt } from './ensure.js';
import { fail } from './run.js';

const DRIVERS = [firefox, webkit];

const wanted = process.argv.slice(2);
const unknown = wanted.find((name) => !DRIVERS.some((driver) => driver.name === name));
if (unknown)
  fail(
    `There is no browser "${unknown}". Name ${DRIVERS.map(({ name }) => name).join(' or ')}, or none for both.`,
  );

const drivers = DRIVERS.filter(({ name }) => wanted.length === 0 || wanted.includes(name));
const missing = drivers.flatMap((driver) => driver.missing() ?? []);
if (missing.length > 0) fail([...missing, 'To check only one: npm run check:browsers -- firefox'].join('\n'));

ensureBuilt();

let isInterrupted = false;
const interrupted = new Promise<never>((_, reject) => {
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => reject(new Error('Interrupted')));
});
interrupted.catch(() => (isInterrupted = true));

let hasFailed = false;
for (const driver of drivers) {
  const faults = await check(driver, interrupted);
  for (const fault of new Set(faults)) console.error(`  ✗ ${fault}`);
  hasFailed ||= faults.length > 0;
  if (isInterrupted) break;
}
console.log(`${hasFailed ? 'Failed' : 'Passed'}. Screenshots are in test-results/browsers.`);
// A scenario that was interrupted may still be waiting.
process.exit(hasFailed ? 1 : 0);
