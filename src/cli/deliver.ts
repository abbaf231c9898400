import { type FileHandle, open, rm } from 'node:fs/promises';
import { words } from '../engine/text.ts';
import { type Cli, Failure } from './cli.ts';

type Pieces = AsyncIterable<string | Uint8Array> | Iterable<string>;

async function fill(file: FileHandle, pieces: Pieces): Promise<void> {
  try {
    for await (const piece of pieces) await file.appendFile(piece);
    await file.sync();
  } finally {
    await file.close();
  }
}

/** To standard output, or to a new file, which is removed again unless all of it is written. */
export async function deliver(cli: Cli, pieces: Pieces, out: string | undefined): Promise<void> {
  if (out === undefined) return cli.printPieces(pieces);
  const file = words(out);
  const fail = (error: NodeJS.ErrnoException): never => {
    if (error.syscall === undefined) throw error;
    if (error.code === 'EEXIST') throw new Failure(cli.t.message('cli.exists', { file }), 2);
    throw new Failure(cli.t.message('cli.unwritable', { file, cause: words(error.code ?? '') }), 1);
  };
  await fill(await open(out, 'wx').catch(fail), pieces).catch(async (error: NodeJS.ErrnoException) => {
    await rm(out, { force: true });
    fail(error);
  });
  cli.warn(cli.t.message('cli.written', { file }));
}
