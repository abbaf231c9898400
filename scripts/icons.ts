// Draws the installed app's icons from the logo. Run it when icon.svg changes: npx tsx scripts/icons.ts
import { readFileSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { findBrowser } from './browser.js';

const FOLDER = 'src/web/public';

// A launcher cuts its own shape out of a maskable icon, so that one has a margin and no rounded corners.
const ICONS = [
  { name: 'icon-192', size: 192, margin: 0, background: 'none' },
  { name: 'icon-512', size: 512, margin: 0, background: 'none' },
  { name: 'icon-maskable', size: 512, margin: 72, background: '#9c3f17' },
];

const logo = readFileSync(`${FOLDER}/icon.svg`, 'utf8');
const browser = await chromium.launch({ executablePath: findBrowser() });
for (const { name, size, margin, background } of ICONS) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(
    `<body style="display: grid; margin: ${margin}px; background: ${background}">${logo}`,
  );
  await page.screenshot({ path: `${FOLDER}/${name}.png`, omitBackground: true });
}
await browser.close();
