import { decode } from '../files/decode.ts';
import { guessWarning } from '../files/encodings.ts';
import { FILE_LIMITS } from '../files/limits.ts';
import { located, problemLine } from '../files/problem.ts';
import { loadScenario, type Scenario } from '../files/scenario.ts';
import { isAdditionsWarning } from '../files/sheet-figures.ts';
import { castFileLimit, isWorkbook } from '../files/workbook/recognise.ts';
import { namesIn, type Translator } from '../text/translator.ts';
import type { FileOptions } from './arguments.ts';
import type { Cli } from './cli.ts';
import { blame, readInput } from './input.ts';

async function read(
  cli: Cli,
  file: string,
  { game, encoding, sheetFigures }: FileOptions,
): Promise<Scenario> {
  const bytes = await readInput(file, castFileLimit);
  if (isWorkbook(bytes)) return loadScenario(bytes, { game, sheetFigures });
  const { text, guess } = await decode(bytes, FILE_LIMITS.bytes, encoding);
  if (guess) cli.warn(`${problemLine(cli.t, guessWarning(guess), file)} ${cli.t.text('cli.encoding.hint')}`);
  return loadScenario(text, { game, sheetFigures });
}

/** Does a command's work on a scenario or a roster. Whatever is wrong with the file ends it with exit code 2. */
export async function withScenario(
  cli: Cli,
  file: string,
  options: FileOptions,
  work: (scenario: Scenario, t: Translator) => void | Promise<void>,
): Promise<void> {
  const scenario = await read(cli, file, options).catch((error: unknown) => blame(file, cli.t, error));
  const t = await cli.gameTranslator(scenario.game);
  for (const warning of scenario.warnings) cli.warn(problemLine(t, warning, file));
  if (scenario.warnings.some(isAdditionsWarning)) cli.warn(cli.t.text('cli.sheet-figures.hint'));
  try {
    await work(scenario, t);
  } catch (error) {
    blame(file, t, located(error, {}, namesIn(scenario.state.cast)));
  }
}
