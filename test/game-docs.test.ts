import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { gamePage, pagePath } from '../scripts/game-page.ts';
import { GAME_IDS } from '../src/games/index.ts';

test.each(GAME_IDS)('the docs page of %s is what `npm run docs` makes', async (game) => {
  expect(readFileSync(pagePath(game), 'utf8').replaceAll('\r\n', '\n')).toBe(await gamePage(game));
});
