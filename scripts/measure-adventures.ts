// Prints how the ready adventures' fights go, for docs/ready-adventures.md.
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { adventureFigures } from '../test/adventure-trials.ts';

const RUNS = Number(process.argv[2] ?? 1000);

const percent = (share: number): string => `${(100 * share).toFixed(1)}%`;

for (const game of await Promise.all(GAME_IDS.map(loadGame))) {
  for (const size of [2, 3, 4, 5]) {
    for (const [scene, fights] of Object.entries(await adventureFigures(game, size, RUNS))) {
      const shares = [fights.won, fights.hurt, fights.down, fights.dead].map(percent);
      console.log(['', scene, size, ...shares, fights.rounds.toFixed(1), ''].join(' | ').trim());
    }
  }
}
