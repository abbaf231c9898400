import type { Command } from 'commander';
import { GAME_IDS } from '../games/index.ts';
import { encodingOption, oneOf, sheetFiguresOption } from './arguments.ts';
import type { Cli } from './cli.ts';
import type { ConvertOptions, RunOptions, SheetOptions } from './scenario-actions.ts';

const FORMATS = ['yaml', 'json', 'csv'] as const;

const actions = () => import('./scenario-actions.ts');

export function registerScenarios(program: Command, cli: Cli): void {
  const { text } = cli.t;
  const game = `--game <${GAME_IDS.join('|')}>`;
  program
    .command('run')
    .description(text('cli.run'))
    .argument('<FILE>', text('cli.scenario-file'))
    .addOption(encodingOption(cli))
    .addOption(sheetFiguresOption(cli))
    .option('--seed <S>', text('cli.seed'))
    .option('--json', text('cli.json'))
    .addHelpText(
      'after',
      cli.examples('run fight.yaml', 'run fight.yaml --seed 7 --lang sv', 'run fight.yaml --json'),
    )
    .action(async (file: string, options: RunOptions) => (await actions()).run(cli, file, options));
  program
    .command('sheet')
    .description(text('cli.sheet'))
    .argument('<FILE>', text('cli.character-file'))
    .addOption(encodingOption(cli))
    .addOption(sheetFiguresOption(cli))
    .option(game, text('cli.game'))
    .option('--json', text('cli.json'))
    .addHelpText('after', cli.examples('sheet party.yaml', `sheet party.csv --game ${GAME_IDS[0]} --json`))
    .action(async (file: string, options: SheetOptions) => (await actions()).sheet(cli, file, options));
  program
    .command('convert')
    .description(text('cli.convert'))
    .argument('<FILE>', text('cli.character-file'))
    .addOption(encodingOption(cli))
    .addOption(sheetFiguresOption(cli))
    .requiredOption(`--to <${FORMATS.join('|')}>`, text('cli.convert.to'), oneOf(cli, FORMATS))
    .option(game, text('cli.game'))
    .addHelpText(
      'after',
      cli.examples(
        'convert party.csv --to yaml > party.yaml',
        'convert party.yaml --to csv --lang sv > party.csv',
      ),
    )
    .action(async (file: string, options: ConvertOptions) => (await actions()).convert(cli, file, options));
}
