import { z } from 'zod';
import type { Game } from '../../../engine/game.ts';
import { rowFields } from '../../../engine/schema-parts.ts';
import type { Row } from '../../../engine/state.ts';

export type Cell = number | string | boolean | null | undefined;

type Kind =
  | { readonly kind: 'number'; readonly min: number; readonly max: number; readonly whole: boolean }
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly choices: readonly string[] }
  | { readonly kind: 'row'; readonly tables: readonly string[] }
  | { readonly kind: 'dice' | 'text'; readonly maxLength: number | undefined };

export type Column = Kind & {
  readonly id: string;
  /** What a new row has here. */
  readonly initial: Cell;
  readonly required: boolean;
};

export type NumberColumn = Extract<Column, { kind: 'number' }>;

/** What the editor knows of a table, all of it read from the game's schema for one row. */
export type TableShape = { readonly id: string; readonly columns: readonly Column[] };

type Property = z.core.JSONSchema.JSONSchema;

function kindOf(outer: Property): Kind {
  const property = outer.anyOf?.find(({ type }) => type !== 'null') ?? outer;
  const { type, minimum = -Infinity, maximum = Infinity, maxLength, format, refersTo } = property;
  if (typeof refersTo === 'string') return { kind: 'row', tables: refersTo.split(' ') };
  if (property.enum) return { kind: 'choice', choices: property.enum.map(String) };
  if (type === 'boolean') return { kind: 'flag' };
  if (type === 'string') return { kind: format === 'dice' ? 'dice' : 'text', maxLength };
  return { kind: 'number', min: minimum, max: maximum, whole: type === 'integer' };
}

export function tableShape(game: Game, table: string): TableShape {
  const schema = game.schemas.tables[table] ?? z.object();
  const { properties = {}, required = [] } = z.toJSONSchema(schema, { io: 'input' });
  const columns = Object.entries(properties as Record<string, Property>)
    .filter(([id]) => !Object.hasOwn(rowFields, id))
    .map(([id, property]) => ({
      id,
      initial: property.default as Cell,
      required: required.includes(id),
      ...kindOf(property),
    }));
  return { id: table, columns };
}

export const tableShapes = (game: Game): TableShape[] =>
  Object.keys(game.schemas.tables).map((table) => tableShape(game, table));

export const cellOf = (row: Row, { id }: Pick<Column, 'id'>): Cell =>
  (row as Record<string, unknown>)[id] as Cell;

/** A table to look a number up in: a number heads each row, and the columns are numbered too. */
export type Grid = {
  readonly table: string;
  readonly key: NumberColumn;
  readonly cells: readonly NumberColumn[];
};

export function gridOf({ id, columns: [key, ...rest] }: TableShape): Grid | undefined {
  const cells = rest.filter(
    (column): column is NumberColumn => column.kind === 'number' && /\d$/.test(column.id),
  );
  return key?.kind === 'number' && cells.length > 1 && cells.length === rest.length
    ? { table: id, key, cells }
    : undefined;
}
