import { FILE_LIMITS } from '../files/limits.ts';
import { type MapOptions, readMapBoard } from '../files/maps/uvtt.ts';
import { toYaml } from '../files/writing/writer.ts';
import type { Cli } from './cli.ts';
import { blame, readInput } from './input.ts';

export type BoardOptions = MapOptions & { readonly json?: boolean };

export async function printBoard(cli: Cli, file: string, { cell, json }: BoardOptions): Promise<void> {
  const { width, height, walls, doors, cover, water } = await readInput(file, () => FILE_LIMITS.mapBytes)
    .then((bytes) => readMapBoard(bytes, { cell }))
    .catch((error: unknown) => blame(file, cli.t, error));
  const board = { width, height, walls, doors, cover, water };
  if (json) cli.printJson({ board });
  else cli.printFile(toYaml({ board }));
}
