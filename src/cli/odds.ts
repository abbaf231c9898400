import type { Command } from 'commander';
import { encodingOption, sheetFiguresOption } from './arguments.ts';
import { chanceCatalogues } from './chances/catalogues.ts';
import type { OddsOptions } from './chances/print-odds.ts';
import type { Cli } from './cli.ts';

export function registerOdds(program: Command, cli: Cli): void {
  const { text } = cli.translator(...chanceCatalogues(cli));
  program
    .command('odds')
    .description(text('cli.odds.about'))
    .argument('<FILE>', text('cli.scenario-file'))
    .addOption(encodingOption(cli))
    .addOption(sheetFiguresOption(cli))
    .option('--seed <S>', text('cli.odds.seed'))
    .option('--json', text('cli.json'))
    .addHelpText('after', cli.examples('odds attack.yaml', 'odds attack.yaml --json'))
    .action(async (file: string, options: OddsOptions) => {
      const { printOdds } = await import('./chances/print-odds.ts');
      await printOdds(cli, file, options);
    });
}
