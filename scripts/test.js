import { exec } from 'node:child_process';
import { ensureBuilt, ensureInstalled } from './ensure.js';
import { fail, npm, ROOT } from './run.js';

/**
 * Runs a script beside the others, and prints its output in one piece.
 * @param {string} script
 * @returns {Promise<boolean>}
 */
function passes(script) {
  return new Promise((resolve) => {
    exec(`npm run ${script}`, { cwd: ROOT }, (error, stdout, stderr) => {
      console.log(`${stdout}${stderr}`.trim());
      resolve(!error);
    });
  });
}

ensureInstalled();
const { ensureBrowser } = await import('./browser.js');
ensureBrowser();
const checks = ['check:format', 'check:lint', 'check:types', 'check:imports'].map(passes);
ensureBuilt();
// Listing the browser tests compiles them, which would otherwise leave a core idle before the first.
exec('npm run test:browser -- --list', { cwd: ROOT });
// The slower checks finish beside the unit tests, which leave a core idle now and then.
npm('run test:unit');
if ((await Promise.all(checks)).includes(false)) fail('A check failed: see above.');
npm('run test:browser');
