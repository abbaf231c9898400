import { readFile } from 'node:fs/promises';
import { WITH_MORALE } from '../src/engine/morale/terms.ts';
import { newState } from '../src/engine/new-state.ts';
import { seededDie } from '../src/engine/random.ts';
import { reportOf, type Risk, RISKS } from '../src/engine/simulation/report.ts';
import { simulate } from '../src/engine/simulation/simulate.ts';
import { playSteps } from '../src/files/play.ts';
import { loadScenario } from '../src/files/scenario.ts';
import { GAME_IDS, loadGame } from '../src/games/index.ts';

/** The app's example campaigns, and the example files that leave a fight to be fought. */
export const EXAMPLE_FIGHTS = [
  ...GAME_IDS,
  'tassar-roster.csv',
  'tassar-stream.yaml',
  'tristat-encounter.yaml',
  'tristat-warehouse.yaml',
];

/** A file's steps roll dice of their own, so they are played anew after so many fights. */
const FIGHTS_A_START = 10;

async function setUp(example: string) {
  if (example.includes('.')) {
    const scenario = await loadScenario(await readFile(`examples/${example}`));
    return { game: scenario.game, start: (seed: number) => playSteps(scenario, seededDie(seed)).state };
  }
  const game = await loadGame(example);
  const state = newState(game, { ...game.content.example(String), options: WITH_MORALE });
  return { game, start: () => state };
}

/** The share of the fights with each risk. */
export async function risksIn(example: string, fights: number): Promise<Record<Risk, number>> {
  const { game, start } = await setUp(example);
  const risks = { defeat: 0, down: 0, death: 0 };
  for (let from = 0; from < fights; from += FIGHTS_A_START) {
    const state = start(from);
    const report = reportOf(
      simulate(game.rules, state, { seed: 1, from, fights: FIGHTS_A_START }),
      state.cast,
    );
    for (const risk of RISKS) risks[risk] += report.risks[risk].count / fights;
  }
  return risks;
}
