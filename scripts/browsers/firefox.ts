import { join } from 'node:path';
import { type ElementHandle, launch, type Page } from 'puppeteer-core';
import { type Driver, firstThere, onPath, type Tab } from './driver.ts';

const executablePath = firstThere([
  process.env['FIREFOX_PATH'],
  ...onPath('firefox-esr'),
  ...onPath('firefox'),
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  join(process.env['PROGRAMFILES'] ?? '', 'Mozilla Firefox/firefox.exe'),
]);

const KEEP_TO_THIS_MACHINE = {
  'network.dns.disabled': true,
  'network.proxy.type': 0,
  'network.captive-portal-service.enabled': false,
  'network.connectivity-service.enabled': false,
  'app.update.disabledForTesting': true,
  'datareporting.policy.dataSubmissionEnabled': false,
  'toolkit.telemetry.enabled': false,
};

function tabOf(page: Page): Tab {
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (expression) => page.evaluate(expression),
    async press(from, ...through) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const { x, y } of through) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    chooseFile: async (input, path) =>
      ((await page.$(input)) as ElementHandle<HTMLInputElement>).uploadFile(path),
    screenshot: () => page.screenshot(),
    close: () => page.close(),
  };
}

export const firefox: Driver = {
  name: 'firefox',
  missing: () =>
    executablePath
      ? undefined
      : 'Install Firefox (on Debian: apt-get install firefox-esr), or set FIREFOX_PATH to it.',
  async launch(report) {
    const browser = await launch({
      browser: 'firefox',
      executablePath,
      extraPrefsFirefox: { ...KEEP_TO_THIS_MACHINE, 'intl.accept_languages': 'en' },
      timeout: 120_000,
      // The check closes it, along with all else that it has started.
      handleSIGINT: false,
      handleSIGTERM: false,
    });
    return {
      version: await browser.version(),
      async open(size) {
        // A tab that is behind another gets no frames.
        const page = await browser.newPage({ type: 'window' });
        page.on('pageerror', (error) => report(String(error)));
        page.on('console', (message) => message.type() === 'error' && report(message.text()));
        await page.setViewport(size);
        return tabOf(page);
      },
      close: () => browser.close(),
    };
  },
};
