import { findBrowser } from '../../scripts/browser.js';

export const LAUNCH = {
  executablePath: findBrowser(),
  args: [
    '--no-proxy-server',
    '--disable-gpu',
    // Fewer processes pass fewer messages, and a page lives too briefly for idle-time tidying to pay.
    '--in-process-gpu',
    '--enable-features=NetworkServiceInProcess2',
    '--disable-site-isolation-trials',
    '--disable-v8-idle-tasks',
    // Nor does optimised code pay for its compiling.
    '--js-flags=--max-optimized-bytecode-size=0,--no-maglev',
    // table.test is loopback under a name that, like a phone on Wi-Fi, is not a secure context.
    '--host-resolver-rules=MAP table.test 127.0.0.1',
  ],
};
