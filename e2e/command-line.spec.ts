// It needs no browser, but the build, in which the commands that read one file are bundled apart.
import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { expect, test } from '@playwright/test';
import { workbookOf } from '../test/workbooks.ts';

const ROSTER = [
  ['Namn', 'Styrka', 'Snabbhet', 'Kunskap', 'Tålighet'],
  ['Åsa Näbbmus', 5, 6, 7, 4],
];

const MAP = {
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 4, y: 3 }, pixels_per_grid: 70 },
  line_of_sight: [
    [
      { x: 1, y: 1 },
      { x: 3, y: 1 },
    ],
  ],
};

function rollunder(args: string[], input?: Uint8Array | string) {
  const { status, stdout, stderr } = spawnSync(process.execPath, ['dist/cli/main.js', ...args], {
    input,
    encoding: 'utf8',
    // Playwright sets it, and beside NO_COLOR that draws a warning from Node with the process's id in it.
    env: { ...process.env, FORCE_COLOR: undefined },
  });
  return { status, stdout, stderr };
}

const csv = Buffer.from(ROSTER.map((row) => row.join(';')).join('\r\n'), 'latin1');

for (const [title, status, args, input] of [
  ['plays a file', 0, ['run', 'examples/tristat-evening.yaml', '--seed', '1']],
  ['works out odds on a board', 0, ['odds', 'examples/tassar-stream.yaml', '--seed', '1']],
  ['detects an old encoding', 0, ['convert', '-', '--to', 'csv'], csv],
  ['reads a workbook', 0, ['sheet', '-'], await workbookOf([{ name: 'Hjältar', rows: ROSTER }])],
  ['reads a map', 0, ['board', '-'], JSON.stringify(MAP)],
  ['refuses a bad step', 2, ['run', '-'], readFileSync('bench/one-step.yaml', 'utf8').replace('by:', 'bye:')],
] as const)
  test(`the command line’s bundle ${title} as its modules do`, () => {
    // An option before the command goes past the bundle.
    const byModules = rollunder(['--lang', 'sv', ...args], input);
    expect(byModules.status).toBe(status);
    expect(rollunder([...args, '--lang', 'sv'], input)).toEqual(byModules);
  });
