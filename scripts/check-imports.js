import { cruise, format } from 'dependency-cruiser';
import { fail } from './run.js';

const LAYERS = ['engine', 'text', 'games', 'table', 'files', 'server', 'cli', 'web'];
const TESTS = String.raw`\.test\.ts$`;

/** @type {import('dependency-cruiser').IForbiddenRuleType[]} */
const rules = [
  ...LAYERS.slice(0, -1).map((layer, index) => ({
    name: `${layer}-imports-only-layers-above`,
    from: { path: `^src/${layer}/` },
    to: { path: `^src/(${[...LAYERS.slice(index + 1), 'library'].join('|')})/` },
  })),
  { name: 'web-has-no-server-code', from: { path: '^src/web/' }, to: { path: '^src/(server|cli)/' } },
  {
    name: 'only-a-registry-knows-a-game',
    from: { pathNot: '^src/(web/)?games/' },
    to: { path: '^src/(web/)?games/(?!messages/)[^/]+/' },
  },
  {
    name: 'games-keep-apart',
    from: { path: '^src/(?:web/)?games/([^/]+)/' },
    to: { path: '^src/(web/)?games/[^/]+/', pathNot: '^src/(web/)?games/$1/' },
  },
  {
    name: 'only-server-and-cli-use-node',
    from: { pathNot: '^src/(server|cli)/' },
    to: { dependencyTypes: ['core'] },
  },
  {
    name: 'only-web-uses-dev-dependencies',
    from: { pathNot: '^src/web/' },
    to: { dependencyTypes: ['npm-dev'] },
  },
  {
    name: 'rules-load-no-schemas',
    from: { path: String.raw`^src/games/rules\.ts$` },
    to: { path: 'node_modules/zod/', reachable: true },
  },
  { name: 'imports-resolve', from: {}, to: { couldNotResolve: true, pathNot: '^virtual:' } },
];

const { output } = await cruise(
  ['src'],
  {
    validate: true,
    ruleSet: { forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })) },
    exclude: TESTS,
    doNotFollow: 'node_modules',
    preserveSymlinks: true,
  },
  { exportsFields: ['exports'], conditionNames: ['import', 'default'], mainFields: ['module', 'main'] },
);
if (typeof output === 'string') fail(output);
// With a TypeScript that it doesn't know, dependency-cruiser reads nothing and passes.
if (output.summary.totalCruised < 100) fail(`Only ${output.summary.totalCruised} modules were read.`);
const report = await format(output, { outputType: 'err' });
console.log(report.output);
process.exitCode = report.exitCode;
