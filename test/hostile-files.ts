import { LIMITS } from '../src/engine/limits.ts';
import { FILE_LIMITS } from '../src/files/limits.ts';

const HERO = 'name: A, strength: 5, speed: 5, knowledge: 5, toughness: 5';
const HEADINGS = 'name,strength,speed,knowledge,toughness\n';
const scenario = (rest: string): string => `game: tassar\ncast: [{ ${HERO} }]\n${rest}`;
const filled = (piece: string): string => piece.repeat((FILE_LIMITS.bytes - 200) / piece.length);
const laughs = Array.from(
  { length: 30 },
  (_, at) => `x-${at + 1}: &a${at + 1} [${Array(9).fill(`*a${at}`).join()}]`,
);

/** Files past each limit, as large as they can be without being refused for size, and the message that each gets. */
export const HOSTILE_FILES: readonly {
  name: string;
  command: 'run' | 'import';
  text: () => string;
  key: string;
}[] = [
  { name: 'size', command: 'run', text: () => '#'.repeat(FILE_LIMITS.bytes + 1), key: 'problem.too-large' },
  { name: 'nested brackets', command: 'run', text: () => filled('['), key: 'problem.too-deep' },
  { name: 'nested lists', command: 'run', text: () => `cast:\n${filled('- ')}`, key: 'problem.too-deep' },
  {
    name: 'aliases of aliases',
    command: 'run',
    text: () => scenario(`x-0: &a0 ha\n${laughs.join('\n')}`),
    key: 'problem.too-many-values',
  },
  {
    name: 'an alias of itself',
    command: 'run',
    text: () => scenario('steps: &a [*a]'),
    key: 'problem.unknown-alias',
  },
  { name: 'many values', command: 'run', text: () => `[${filled('1,')}]`, key: 'problem.too-many-values' },
  { name: 'many keys', command: 'run', text: () => filled('a: 1\n'), key: 'problem.too-many-values' },
  { name: 'many stray brackets', command: 'run', text: () => `a: 1\n${filled(']')}`, key: 'problem.syntax' },
  {
    name: 'many steps',
    command: 'run',
    text: () => scenario(`steps:\n${'- end-fight\n'.repeat(FILE_LIMITS.steps + 1)}`),
    key: 'problem.too-many',
  },
  {
    name: 'a large count',
    command: 'run',
    text: () => `game: tassar\ncast: [{ ${HERO}, count: 1e9 }]`,
    key: 'problem.too-high',
  },
  {
    name: 'a large cast',
    command: 'run',
    text: () => `game: tassar\ncast:\n${`- { ${HERO}, count: ${LIMITS.cast} }\n`.repeat(LIMITS.cast)}`,
    key: 'refusal.cast-full',
  },
  {
    name: 'many dice',
    command: 'run',
    text: () => 'game: tristat\ncast: []\ntables: { weapons: [{ id: x, damage: 999999999d6 }] }',
    key: 'problem.dice-expression',
  },
  {
    name: 'a long time',
    command: 'run',
    text: () => scenario('steps: [{ do: pass-time, hours: 1e12 }]'),
    key: 'problem.too-high',
  },
  {
    name: 'many rows',
    command: 'run',
    text: () => HEADINGS + filled('A,5,5,5,5\n'),
    key: 'problem.too-many-values',
  },
  {
    name: 'a long heading and no rows',
    command: 'run',
    text: () => `${HEADINGS.trim()},${filled('1')}x`,
    key: 'problem.no-rows',
  },
  { name: 'many columns', command: 'run', text: () => HEADINGS + filled('x,'), key: 'problem.too-many' },
  {
    name: 'many empty rows',
    command: 'run',
    text: () => `${HEADINGS}${filled('\n')}A`,
    key: 'problem.too-many-values',
  },
  {
    name: 'a crowded campaign',
    command: 'import',
    text: () =>
      `{"format":"rollunder-campaign","version":1,"state":{"game":"tassar","cast":[${filled('{},')}{}]}}`,
    key: 'problem.too-many',
  },
  {
    name: 'a nested campaign',
    command: 'import',
    text: () => `{"format":"rollunder-campaign","state":${filled('[')}`,
    key: 'problem.too-deep',
  },
];
