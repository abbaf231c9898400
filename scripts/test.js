import { ensureBuilt, ensureInstalled } from './ensure.js';
import { npm } from './run.js';

ensureInstalled();
const { ensureBrowser } = await import('./browser.js');
ensureBrowser();
ensureBuilt();
for (const step of [
  'check:format',
  'check:lint',
  'check:types',
  'check:imports',
  'test:unit',
  'test:browser',
]) {
  npm('run', step);
}
