import { type Command, InvalidArgumentError } from 'commander';
import { MAP_CELL } from '../files/limits.ts';
import { readingsOf } from '../text/read-number.ts';
import type { Cli } from './cli.ts';
import type { BoardOptions } from './print-board.ts';

function cellSize({ t }: Cli, text: string): number {
  const cell = readingsOf(text).find((value) => value >= MAP_CELL.least && value <= MAP_CELL.most);
  if (cell === undefined) throw new InvalidArgumentError(t.message('problem.map-cell', MAP_CELL));
  return cell;
}

export function registerBoard(program: Command, cli: Cli): void {
  const { text } = cli.t;
  program
    .command('board')
    .description(text('cli.board'))
    .argument('<FILE>', text('cli.map-file'))
    .option('--cell <N>', text('cli.board.cell'), (written) => cellSize(cli, written))
    .option('--json', text('cli.json'))
    .addHelpText(
      'after',
      cli.examples(
        'board cellar.dd2vtt',
        'board cellar.dd2vtt --cell 1.5 >> fight.yaml',
        'board cellar.uvtt --json',
      ),
    )
    .action(async (file: string, options: BoardOptions) => {
      const { printBoard } = await import('./print-board.ts');
      await printBoard(cli, file, options);
    });
}
