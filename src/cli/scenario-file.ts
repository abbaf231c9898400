import { FILE_LIMITS } from '../files/limits.ts';
import { BadInput, located, problemLine } from '../files/problem.ts';
import { loadScenario, type Scenario } from '../files/scenario.ts';
import { GAME_IDS, loadGame } from '../games/index.ts';
import { namesIn, type Translator } from '../text/translator.ts';
import type { Cli } from './cli.ts';
import { blame, readInput } from './input.ts';

async function load(cli: Cli, file: string, game: string | undefined): Promise<Scenario> {
  try {
    return await loadScenario(await readInput(file, FILE_LIMITS.bytes), { game });
  } catch (error) {
    if (!(error instanceof BadInput)) throw error;
    // A game's schemas have messages of their own, and which game it is isn't known yet.
    const games = await Promise.all(GAME_IDS.map(loadGame));
    const catalogues = await Promise.all(games.map(({ messages }) => messages[cli.language]()));
    return blame(file, cli.translator(...catalogues), error);
  }
}

/** Does a command's work on a scenario or a roster. Whatever is wrong with the file ends it with exit code 2. */
export async function withScenario(
  cli: Cli,
  file: string,
  work: (scenario: Scenario, t: Translator) => void | Promise<void>,
  game?: string,
): Promise<void> {
  const scenario = await load(cli, file, game);
  const t = await cli.gameTranslator(scenario.game);
  for (const warning of scenario.warnings) cli.warn(problemLine(t, warning, file));
  try {
    await work(scenario, t);
  } catch (error) {
    blame(file, t, located(error, {}, namesIn(scenario.state.cast)));
  }
}
