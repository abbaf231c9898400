import { FILE_LIMITS } from '../files/limits.ts';
import { located, problemLine } from '../files/problem.ts';
import { loadScenario, type Scenario } from '../files/scenario.ts';
import { namesIn, type Translator } from '../text/translator.ts';
import type { Cli } from './cli.ts';
import { blame, readInput } from './input.ts';

/** Does a command's work on a scenario or a roster. Whatever is wrong with the file ends it with exit code 2. */
export async function withScenario(
  cli: Cli,
  file: string,
  work: (scenario: Scenario, t: Translator) => void | Promise<void>,
  game?: string,
): Promise<void> {
  const scenario = await readInput(file, FILE_LIMITS.bytes)
    .then((bytes) => loadScenario(bytes, { game }))
    .catch((error: unknown) => blame(file, cli.t, error));
  const t = await cli.gameTranslator(scenario.game);
  for (const warning of scenario.warnings) cli.warn(problemLine(t, warning, file));
  try {
    await work(scenario, t);
  } catch (error) {
    blame(file, t, located(error, {}, namesIn(scenario.state.cast)));
  }
}
