import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { z } from 'zod';
import { generatedFiles } from '../scripts/file-docs.ts';
import { GAME_IDS } from '../src/games/index.ts';

test('the published schemas and the manual’s lists are current: if not, run `npm run docs`', async () => {
  for (const [path, text] of await generatedFiles()) expect(readFileSync(path, 'utf8'), path).toBe(text);
});

const schemas = new Map<string, z.ZodType>(
  GAME_IDS.map((id) => [id, z.fromJSONSchema(JSON.parse(readFileSync(`schemas/${id}.schema.json`, 'utf8')))]),
);
const fits = (file: { game: string }) => schemas.get(file.game)!.safeParse(file);

test.each(readdirSync('examples').filter((name) => name.endsWith('.yaml')))(
  'examples/%s fits its schema, and not with a stray field',
  (name) => {
    const file = parse(readFileSync(`examples/${name}`, 'utf8'), { merge: true });
    expect(fits(file).error).toBeUndefined();
    expect(fits({ ...file, cast: [{ ...file.cast[0], stray: 1 }] }).success).toBe(false);
  },
);
