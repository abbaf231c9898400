// Finding and compiling hundreds of modules takes far longer than playing a file. So the commands that read one
// file are also built as a few scripts, and what V8 compiles of each is kept beside it for the next run.
import { readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { Script } from 'node:vm';
import type { runProgram } from './program.ts';

type Module = { exports: unknown };
type Require = (name: string) => unknown;
type Body = (exports: unknown, require: Require, module: Module, filename: string) => void;

const FILE_COMMANDS = new Set(['run', 'sheet', 'convert', 'odds', 'board']);

/** Help runs so little of the scripts that their code would be no use to the next run. */
export const startsQuickly = (args: readonly string[]): boolean =>
  FILE_COMMANDS.has(args[0] ?? '') && !args.some((arg) => /^(-h|--help|-V|--version)$/.test(arg));

function keptCode(file: string): Buffer | undefined {
  try {
    return readFileSync(`${file}.cache`);
  } catch {
    return undefined;
  }
}

/** Several runs may do this at once. In a folder that can't be written to, each run compiles anew. */
function keepCode(script: Script, file: string): void {
  const draft = `${file}.${process.pid}.cache`;
  try {
    writeFileSync(draft, script.createCachedData());
    renameSync(draft, `${file}.cache`);
  } catch {
    rmSync(draft, { force: true });
  }
}

/** The program whose first script is `entry`. Node's own compile cache would do, but Node 20 has none. */
export function programIn(entry: string): typeof runProgram {
  const modules = new Map<string, Module>();
  const compiledAnew = new Map<string, Script>();
  const builtIn = createRequire(entry);
  const require: Require = (name) =>
    name.startsWith('./') ? load(join(dirname(entry), name)) : builtIn(name);

  function load(filename: string): unknown {
    const known = modules.get(filename);
    if (known) return known.exports;
    const source = `(function(exports,require,module,__filename){${readFileSync(filename, 'utf8')}\n})`;
    const script = new Script(source, { filename, cachedData: keptCode(filename) });
    // V8 rejects the code of another version of itself.
    if (script.cachedDataRejected !== false) compiledAnew.set(filename, script);
    const module = { exports: {} };
    modules.set(filename, module);
    (script.runInThisContext() as Body)(module.exports, require, module, filename);
    return module.exports;
  }

  return async (...args) => {
    const exitCode = await (load(entry) as { runProgram: typeof runProgram }).runProgram(...args);
    if (exitCode === 0) for (const [file, script] of compiledAnew) keepCode(script, file);
    return exitCode;
  };
}
