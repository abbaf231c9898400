import { writeFileSync } from 'node:fs';
import { GAME_IDS } from '../src/games/index.ts';
import { gamePage, pagePath } from './game-page.ts';

for (const game of GAME_IDS) writeFileSync(pagePath(game), await gamePage(game));
