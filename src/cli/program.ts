import { createRequire } from 'node:module';
import { Command, CommanderError } from 'commander';
import { Refusal } from '../engine/refusal.ts';
import { keyFor, type Language, LANGUAGES, words } from '../engine/text.ts';
import { BadInput, problemLine } from '../files/problem.ts';
import { pickLanguage } from '../text/translator.ts';
import { oneOf } from './arguments.ts';
import { registerBoard } from './board.ts';
import { registerCampaigns } from './campaigns.ts';
import { Cli, Failure, type Output } from './cli.ts';
import { requireKnownCommand, translated } from './misuse.ts';
import { registerOdds } from './odds.ts';
import { registerScenarios } from './scenarios.ts';
import { registerServe } from './serve.ts';
import { registerSim } from './sim.ts';

/** Each adds its commands, and imports what they need only when one of them runs. */
const COMMANDS = [
  registerServe,
  registerScenarios,
  registerOdds,
  registerSim,
  registerBoard,
  registerCampaigns,
];

type Environment = Readonly<Record<string, string | undefined>>;

/** Help is in the user's language too, so `--lang` is looked for before the arguments are parsed. */
function languageOf(args: readonly string[], env: Environment): Language {
  const asked = /(?:^|\0)--lang[=\0]([^\0]*)/.exec(args.join('\0'))?.[1];
  const locale = env['LC_ALL'] || env['LC_MESSAGES'] || env['LANG'];
  return pickLanguage([asked, locale || new Intl.DateTimeFormat().resolvedOptions().locale]);
}

function buildProgram(cli: Cli, output: Output): Command {
  const { text } = cli.t;
  const { version } = createRequire(import.meta.url)('../../package.json') as { version: string };
  const program = new Command('rollunder')
    .description(text('cli.about'))
    .version(version, '-V, --version', text('cli.version'))
    .option(`--lang <${LANGUAGES.join('|')}>`, text('cli.lang'), oneOf(cli, LANGUAGES))
    .helpOption('-h, --help', text('cli.help'))
    .helpCommand('help [command]', text('cli.help'))
    .hook('preSubcommand', (root, chosen) => requireKnownCommand(cli.t, root, chosen))
    .configureOutput({ writeOut: output.out, writeErr: output.err, outputError: () => {} })
    .configureHelp({
      showGlobalOptions: true,
      styleTitle: (title) => text(keyFor('cli', 'title', title.slice(0, -1).toLowerCase().replace(' ', '-'))),
    })
    .addHelpText('after', cli.examples('', 'run fight.yaml --seed 1', 'sheet party.csv', 'sim --help'))
    .exitOverride();
  for (const register of COMMANDS) register(program, cli);
  return program;
}

function failureOf({ t }: Cli, error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (error instanceof CommanderError) return translated(t, error);
  if (error instanceof Refusal) return new Failure(t.text(error.refused.reason), 2);
  if (error instanceof BadInput)
    return new Failure(error.problems.map((problem) => problemLine(t, problem)).join('\n'), 2);
  const cause = words(error instanceof Error ? error.message : String(error));
  return new Failure(t.message('cli.failed', { cause }), 1);
}

/** Runs the command line, and gives its exit code. */
export async function runProgram(args: readonly string[], env: Environment, output: Output): Promise<number> {
  const cli = new Cli(languageOf(args, env), output);
  try {
    await buildProgram(cli, output).parseAsync(args, { from: 'user' });
    return 0;
  } catch (error) {
    if (error instanceof CommanderError && error.exitCode === 0) return 0;
    if (env['ROLLUNDER_DEBUG']) throw error;
    const { message, exitCode } = failureOf(cli, error);
    cli.warn(message);
    return exitCode;
  }
}
