import type { Command } from 'commander';
import type { Cli } from './cli.ts';

export function registerServe(program: Command, _cli: Cli): void {
  program.command('serve', { isDefault: true });
}
