import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { runProgram } from '../../src/cli/program.ts';
import { fieldsOf } from './json-fields.ts';

const released: Record<string, string[]> = JSON.parse(
  readFileSync('test/fixtures/json-output/release-1.json', 'utf8'),
);

const folder = mkdtempSync(join(tmpdir(), 'rollunder-json-'));
afterAll(() => rmSync(folder, { recursive: true }));

async function printedBy(...args: string[]): Promise<string> {
  let [out, err] = ['', ''];
  const code = await runProgram(
    args,
    { LANG: 'en' },
    { out: (text) => (out += text), err: (text) => (err += text) },
  );
  if (code !== 0) throw new Error(err);
  return out;
}

// In order: `campaigns` lists what `import` added.
test.each(Object.entries(released))(
  '%s --json has every field that release 1 printed',
  async (line, fields) => {
    const args = line.split(' ').map((arg) => (arg === 'DIR' ? folder : arg));
    const printed = fieldsOf(JSON.parse(await printedBy(...args, '--json')));
    // What was null may have got a value.
    const isKept = (field: string) => printed.some((now) => now.startsWith(field.replace(/null$/, '')));
    expect(
      fields.filter((field) => !isKept(field)),
      'Scripts read these. Keep them, beside any new ones',
    ).toEqual([]);
  },
);
