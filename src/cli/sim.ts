import type { Command } from 'commander';
import { decimalNumber, encodingOption, oneOf, sheetFiguresOption, wholeNumber } from './arguments.ts';
import { chanceCatalogues } from './chances/catalogues.ts';
import type { SimOptions } from './chances/print-simulation.ts';
import type { Cli } from './cli.ts';

const MOST_FIGHTS = 1_000_000_000;
const MOST_THREADS = 256;

export function registerSim(program: Command, cli: Cli): void {
  const { text } = cli.translator(...chanceCatalogues(cli));
  program
    .command('sim')
    .description(text('cli.sim.about'))
    .argument('<FILE>', text('cli.scenario-file'))
    .addOption(encodingOption(cli))
    .addOption(sheetFiguresOption(cli))
    .option('--fights <N>', text('cli.sim.fights'), wholeNumber(cli, 1, MOST_FIGHTS))
    .option('--within <POINTS>', text('cli.sim.within'), decimalNumber(cli, 0.01, 25))
    .option('--seed <S>', text('cli.seed'))
    .option('--threads <N>', text('cli.sim.threads'), wholeNumber(cli, 1, MOST_THREADS))
    .option('--show <typical|worst>', text('cli.sim.show'), oneOf(cli, ['typical', 'worst']))
    .option('--json', text('cli.json'))
    .addHelpText(
      'after',
      cli.examples(
        'sim ambush.yaml',
        'sim ambush.yaml --within 0.5',
        'sim ambush.yaml --show worst',
        'sim ambush.yaml --fights 1000000 --seed 1 --json',
      ),
    )
    .action(async (file: string, options: SimOptions) => {
      const { printSimulation } = await import('./chances/print-simulation.ts');
      await printSimulation(cli, file, options);
    });
}
