import type { Rolldown } from 'vite';

/**
 * Each takes the modules that it names and all that they import, unless an earlier one has them. Left alone, the bundler
 * makes a file for each set of modules that two screens share, and a table would open with a hundred requests.
 */
const BUNDLES: Readonly<Record<string, RegExp>> = {
  engine: /src\/engine\/(?!.*(messages\/|wordings|reference-))|files\/campaign\/format/,
  table: /web\/app\/gm-table|web\/odds\/offer-odds/,
  tassar: /src\/games\/tassar\/index/,
  tristat: /src\/games\/tristat\/index/,
  board: /web\/board\/board-panel/,
  verdict: /web\/lab\/verdict\/outlook-button/,
  cast: /web\/cast\/cast-screen/,
};

export const chunks: Rolldown.CodeSplittingOptions = {
  groups: [
    { name: 'first', tags: ['$initial'] },
    ...Object.entries(BUNDLES).map(([name, roots]) => ({
      name,
      test: (id: string) => roots.test(id.replaceAll('\\', '/')),
    })),
  ],
};
