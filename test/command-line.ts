import { runProgram } from '../src/cli/program.ts';

/** Runs the command line in this process, in English. */
export async function rollunder(...args: string[]) {
  const printed = { out: '', err: '' };
  const code = await runProgram(
    args,
    { LANG: 'en' },
    { out: (text) => (printed.out += text), err: (text) => (printed.err += text) },
  );
  return { code, ...printed };
}
