// The benchmarks measure what is shipped, in dist, with the types of its source.
import { readFileSync } from 'node:fs';
import type { Board, Point } from '../src/engine/board/types.ts';
import type { Scenario } from '../src/files/scenario.ts';

const load = <Module>(path: string): Promise<Module> =>
  import(new URL(`../dist/${path}.js`, import.meta.url).href);

export const { playScripted } =
  await load<typeof import('../src/engine/hosts/script-host.ts')>('engine/hosts/script-host');
export const { AT_THE_TABLE, oddsOf } =
  await load<typeof import('../src/engine/odds/odds.ts')>('engine/odds/odds');
export const { simulate } = await load<typeof import('../src/engine/simulation/simulate.ts')>(
  'engine/simulation/simulate',
);
export const { default: runTask } =
  await load<typeof import('../src/cli/chances/simulator.ts')>('cli/chances/simulator');
export const { shareOut } = await load<typeof import('../src/engine/simulation/share-out.ts')>(
  'engine/simulation/share-out',
);
export const { withThreads } =
  await load<typeof import('../src/cli/chances/threads.ts')>('cli/chances/threads');
export const { areaWithin, wayBetween } = await load<typeof import('../src/engine/board/geometry/ways.ts')>(
  'engine/board/geometry/ways',
);
const { loadScenario } = await load<typeof import('../src/files/scenario.ts')>('files/scenario');
const { parse } = await import('yaml');

type Written = { readonly cast: readonly { readonly side: string }[] };

const read = (file: string): Written =>
  parse(readFileSync(new URL(file, import.meta.url), 'utf8')) as Written;

/** A file in this folder, with `times` of each character, and these steps. */
export function scenarioFrom(file: string, times = 1, steps: readonly object[] = []): Promise<Scenario> {
  const written = read(file);
  return loadScenario({
    ...written,
    cast: written.cast.map((member) => ({ ...member, count: times })),
    steps,
  });
}

/** A file in this folder on a board, with each side about its start. */
export function scenarioOn(
  file: string,
  board: Board,
  starts: Readonly<Record<string, Point>>,
): Promise<Scenario> {
  const written = read(file);
  const cast = written.cast.map((member, n) => {
    const [x, y] = starts[member.side] as Point;
    return { ...member, at: [x + 1.5 * (n % 2), y + 1.5 * ((n >> 1) % 2)] };
  });
  return loadScenario({ ...written, board, cast });
}
