import { z } from 'zod';
import { schemasOf } from '../../src/engine/schemas.ts';
import { GAME_IDS, loadGame } from '../../src/games/index.ts';
import { seatingSchema } from '../../src/server/passes.ts';
import { TABLE_STEPS } from '../../src/server/storage/schema.ts';
import { entrySchema, recordSchema } from '../../src/table/record.ts';
import { LAYOUT } from '../../src/web/offline/browser-store.ts';

export const shapePath = (version: number): string => `test/contracts/stored-shapes/format-${version}.txt`;

const isNested = (value: unknown): value is object =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** A line for each field, sorted, so that a difference names the field and order counts for nothing. */
function linesOf(path: string, shape: object): string[] {
  const own: string[] = [];
  const inner: string[] = [];
  const {
    required = [],
    properties = {},
    $schema: _,
    readOnly: _onlyInTypes,
    ...rest
  } = shape as z.core.JSONSchema.ObjectSchema;
  for (const [name, field] of Object.entries(properties))
    inner.push(...linesOf(`${path}.${name}${required.includes(name) ? '' : '?'}`, field as object));
  for (const [keyword, value] of Object.entries(rest)) {
    const list = Array.isArray(value) ? (value as unknown[]) : undefined;
    if (keyword !== 'default' && (isNested(value) || list?.some(isNested))) {
      const parts = list ? list.map((each, at) => [`${keyword}${at}`, each]) : [[keyword, value]];
      for (const [name, part] of parts) inner.push(...linesOf(`${path}/${String(name)}`, part as object));
    } else own.push(`${keyword}=${JSON.stringify(list?.map(String).toSorted() ?? value)}`);
  }
  return [[path, ...own.toSorted()].join(' '), ...inner.toSorted()];
}

/** With a registry of its own, no metadata gets in. */
export const shapeOf = (name: string, schema: z.ZodType): string[] =>
  linesOf(name, z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any', metadata: z.registry() }));

/** All that today's code may store. A state's tables and options give the cells and choices of a group's changes. */
export async function storedShape(): Promise<string> {
  const games = await Promise.all(GAME_IDS.map(loadGame));
  return [
    ...shapeOf('record', recordSchema),
    ...shapeOf('entry', entrySchema),
    ...shapeOf('seating', seatingSchema),
    ...games.flatMap((game) => shapeOf(game.id, schemasOf(game).state)),
    ...TABLE_STEPS.map((step) => `sqlite ${step.replaceAll(/\s+/g, ' ')}`),
    `indexeddb ${JSON.stringify(LAYOUT)}`,
    '',
  ].join('\n');
}
