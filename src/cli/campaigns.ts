import type { Command } from 'commander';
import type { IdUnder } from '../engine/text.ts';
import { wholeNumber } from './arguments.ts';
import type { ExportOptions, ListOptions, OutOptions, RecapOptions } from './campaign-actions.ts';
import type { Cli } from './cli.ts';
import { dataOption } from './serve.ts';

const actions = () => import('./campaign-actions.ts');

export function registerCampaigns(program: Command, cli: Cli): void {
  const { text } = cli.t;
  const command = (name: IdUnder<'cli'>, ...examples: string[]): Command =>
    program
      .command(name)
      .description(text(`cli.${name}`))
      .addOption(dataOption(cli))
      .addHelpText('after', cli.examples(...examples));
  command('campaigns', 'campaigns', 'campaigns --data ./campaigns --json')
    .option('--json', text('cli.json'))
    .action(async (options: ListOptions) => (await actions()).list(cli, options));
  command('export', 'export "The Old Mill" --out mill.json', 'export "The Old Mill" --out mill.zip')
    .argument('<CAMPAIGN>', text('cli.campaign'))
    .option('--backup', text('cli.export.backup'))
    .option('--no-pictures', text('campaign.no-pictures'))
    .option('--out <FILE>', text('cli.out'))
    .action(async (wanted: string, options: ExportOptions) =>
      (await actions()).exportCampaign(cli, wanted, options),
    );
  command('import', 'import mill.json')
    .argument('<FILE>', text('cli.campaign-file'))
    .option('--json', text('cli.json'))
    .action(async (file: string, options: ListOptions) => (await actions()).add(cli, file, options));
  command('recap', 'recap "The Old Mill" --players --out recap.md', 'recap mill.json --details')
    .argument('<CAMPAIGN>', text('cli.campaign-or-file'))
    .option('--players', text('cli.recap.players'))
    .option('--details', text('cli.recap.details'))
    .option('--out <FILE>', text('cli.out'))
    .action(async (wanted: string, options: RecapOptions) => (await actions()).recap(cli, wanted, options));
  command('reproduce', 'reproduce "The Old Mill"', 'reproduce mill.json 42 --out bug.yaml')
    .argument('<CAMPAIGN>', text('cli.campaign-or-file'))
    .argument('[N]', text('cli.reproduce.number'), wholeNumber(cli, 1, 999_999_999))
    .option('--out <FILE>', text('cli.out'))
    .action(async (wanted: string, number: number | undefined, options: OutOptions) =>
      (await actions()).reproduce(cli, wanted, number, options),
    );
}
