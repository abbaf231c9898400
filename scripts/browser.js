import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';
import { fail, succeeds } from './run.js';

// The headless shell is first because it runs the tests in about two thirds of the time.
const NAMES = [
  'chromium-headless-shell',
  'google-chrome',
  'google-chrome-stable',
  'chromium',
  'chromium-browser',
  'chrome',
];

// Edge is a Chromium, and comes with Windows.
const ON_WINDOWS = ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'];

/**
 * A Chrome or Chromium that is already on this machine.
 * @returns {string | undefined}
 */
export function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  const programFolders = ['PROGRAMFILES', 'PROGRAMFILES(X86)', 'LOCALAPPDATA'].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    ...(CHROME_PATH ? [CHROME_PATH] : []),
    ...NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name))),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    '/Applications/Chromium.app/Contents/MacOS/Chromium',
    ...ON_WINDOWS.flatMap((path) => programFolders.map((folder) => join(folder, path))),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

/** @returns {void} */
export function ensureBrowser() {
  if (findBrowser()) return;
  // Debian's package comes first for root, since it also brings the libraries that a bare download lacks.
  if (process.getuid?.() === 0 && succeeds('apt-get', ['update', '-qq'])) {
    succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', 'chromium-headless-shell']);
  }
  if (findBrowser()) return;
  succeeds(process.execPath, ['node_modules/playwright/cli.js', 'install', '--no-shell', 'chromium']);
  if (!findBrowser())
    fail('The browser tests need Chrome or Chromium: install one, or set CHROME_PATH to it.');
}
