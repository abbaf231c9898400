import { translatorFor } from '../src/files/catalogues.ts';
import type { Source } from '../src/files/decode.ts';
import { BadInput, problemLine } from '../src/files/problem.ts';
import { loadScenario } from '../src/files/scenario.ts';
import type { Character } from '../src/engine/state.ts';
import { loadGame } from '../src/games/index.ts';

const t = await translatorFor(await loadGame('tassar'), 'en');

type Read = { readonly cast: readonly Character[]; readonly warnings: readonly string[] };

export async function readRoster(source: Source | Promise<Source>, game?: string): Promise<Read> {
  const { state, warnings } = await loadScenario(await source, { game });
  return { cast: state.cast, warnings: warnings.map((warning) => problemLine(t, warning)) };
}

/** What is wrong with a file, a problem to a line. */
export const refusalOf = (source: Source | Promise<Source>, game?: string): Promise<string> =>
  readRoster(source, game).then(
    () => 'It was read.',
    (error: unknown) => {
      if (!(error instanceof BadInput)) throw error;
      return error.problems.map((problem) => problemLine(t, problem)).join('\n');
    },
  );
