import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type Browser, chromium } from '@playwright/test';
import { findBrowser } from '../scripts/browser.js';
import { withServer } from './live-server.ts';

/** Chromium, and the built server with no campaigns. */
export async function withBrowser(work: (url: string, browser: Browser) => Promise<void>): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), 'rollunder-bench-'));
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--no-proxy-server'] });
  try {
    await withServer(folder, (url) => work(url, browser));
  } finally {
    await browser.close();
    rmSync(folder, { recursive: true, force: true });
  }
}
