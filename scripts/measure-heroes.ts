// Prints how often each hero that can be made wins, for docs/characters.md.
import { GAME_IDS, loadGame } from '../src/games/index.ts';
import { duelsWon, everyHero, exampleHeroes, exampleWon } from '../test/hero-trials.ts';

const FIGHTS = Number(process.argv[2] ?? 1000);

for (const game of await Promise.all(GAME_IDS.map(loadGame))) {
  const heroes = await everyHero(game);
  for (const trial of [duelsWon, exampleWon]) {
    const rows: Record<string, Record<string, number>> = {};
    const entries = [
      ...heroes,
      ...exampleHeroes(game).map((hero) => ({ role: hero.name, origin: 'example', hero })),
    ];
    for (const { role, origin, hero } of entries)
      (rows[role] ??= {})[origin] = Math.round(100 * trial(game, hero, FIGHTS));
    console.log(`${game.id}, ${trial.name}: % of ${FIGHTS} fights`);
    console.table(rows);
  }
}
