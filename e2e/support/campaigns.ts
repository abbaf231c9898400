import { readFile } from 'node:fs/promises';
import { WITH_MORALE } from '../../src/engine/morale/terms.ts';
import { newState } from '../../src/engine/new-state.ts';
import { seededDie } from '../../src/engine/random.ts';
import type { State } from '../../src/engine/state.ts';
import { translatorFor } from '../../src/files/catalogues.ts';
import { playSteps } from '../../src/files/play.ts';
import { loadScenario } from '../../src/files/scenario.ts';
import { type GameId, loadGame } from '../../src/games/index.ts';

// Campaigns to `begin` with, for tests that aren't about the home screen.

export const empty = async (id: GameId): Promise<State> =>
  newState(await loadGame(id), { name: 'Tonight', options: WITH_MORALE });

export async function example(id: GameId): Promise<State> {
  const game = await loadGame(id);
  const { text } = await translatorFor(game, 'en');
  return newState(game, { ...game.content.example(text), options: WITH_MORALE });
}

/** An example file as it stands after any number of its steps, with these names and real dice for all. */
export async function stagesOf(file: string, names: readonly string[]) {
  const scenario = await loadScenario(await readFile(`examples/${file}`));
  const after = (steps: number): State => {
    const { state } = playSteps(scenario, seededDie(0), steps);
    const cast = state.cast.map((each, at) => ({ ...each, name: names[at]!, rolls: 'hand' as const }));
    return { ...state, cast };
  };
  const reportsAfter = (steps: number) => {
    const state = after(steps);
    return state.cast.map((each) => scenario.game.display.report(state, each));
  };
  return { after, reportsAfter };
}
