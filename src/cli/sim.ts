import type { Command } from 'commander';
import type { Cli } from './cli.ts';

export function registerSim(program: Command, _cli: Cli): void {
  program.command('sim');
}
