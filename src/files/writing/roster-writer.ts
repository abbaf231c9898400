import type { Game } from '../../engine/game.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { rowName, type Text } from '../../engine/text.ts';
import type { Translator } from '../../text/translator.ts';
import { attempt } from '../problem.ts';
import { writeCsv } from '../reading/csv.ts';
import { Headings, keysOf } from '../reading/headings.ts';
import type { Reader } from '../reading/reader.ts';
import { cellNode } from '../reading/roster.ts';
import { mainField, type Shape, shapeOf, titleField } from '../reading/shape.ts';
import type { Tables } from '../reading/table-changes.ts';
import { treeOf } from '../reading/tree.ts';
import { branchFor, same } from './writer.ts';

type Fields = Readonly<Record<string, unknown>>;

/** Gives the reader's word for an id under a field or in some tables. */
type Wording = (id: string, scope: string) => string;

/** A value on one line, as `shorthand.ts` reads it. */
function shorthandOf(union: Shape, value: unknown, word: Wording, field: string): string {
  const shape = branchFor(union, value);
  if (typeof value === 'string')
    return shape.refersTo || shape.enum || field === 'side' ? word(value, shape.refersTo ?? field) : value;
  if (typeof value === 'boolean' || value === null)
    return word(value === null ? 'none' : value ? 'yes' : 'no', 'word');
  if (Array.isArray(value))
    return value.map((item) => shorthandOf(shape.items ?? {}, item, word, field)).join(', ');
  if (typeof value !== 'object') return JSON.stringify(value);
  const pieces = Object.entries(value).map(([key, item]) => {
    const text = shorthandOf(shape.properties?.[key] ?? {}, item, word, key);
    if (Array.isArray(item)) return `(${text})`;
    if (key === mainField(shape) || key === titleField(shape)) return text;
    return item === true ? word(key, 'field') : `${word(key, 'field')} ${text}`;
  });
  return pieces.join(' ');
}

function wordingOf(t: Translator, tables: Tables): Wording {
  return (id, scope) => {
    const rows = scope
      .split(' ')
      .flatMap(
        (table) => tables[table]?.flatMap((row) => (row.id === id ? [rowName(table, row)] : [])) ?? [],
      );
    const keys = [`${scope}.${id}`, `${scope.replace(/s$/, '')}.${id}`, `word.${id}`];
    const label: Text | undefined = rows[0] ?? keys.find(t.has);
    return label === undefined ? id : t.text(label);
  };
}

/**
 * Characters, already as a file has them, as CSV in the translator's language. Each heading and cell is written
 * the friendliest way that is found to read back the same.
 */
export function writeRoster(
  game: Game,
  tables: Tables,
  reader: Reader,
  t: Translator,
  cast: readonly Fields[],
): string {
  const recruit = shapeOf(schemasOf(game).recruit);
  const headings = new Headings(recruit, reader);
  const wordings: Wording[] = [wordingOf(t, tables), (id) => id];

  function cellOf(shape: Shape, value: unknown, field: string): string {
    if (value === undefined) return '';
    if (shape.type === 'string' && !shape.refersTo && !shape.enum && field !== 'side') return value as string;
    const meant = attempt(() => reader.read(shape, treeOf(value), field));
    const readsBack = (cell: string): boolean =>
      cell !== '' &&
      same(
        attempt(() => reader.read(shape, cellNode(cell.trim(), {}, shape.type === 'string'), field)),
        meant,
      );
    const cells = wordings.map((word) => shorthandOf(shape, value, word, field));
    return cells.find(readsBack) ?? (typeof value === 'string' ? value : JSON.stringify(value));
  }

  function column(
    field: string,
    shape: Shape,
    values: unknown[],
    key?: { id: string; scope?: string },
  ): string[] {
    const spellings = wordings.map((word) => (key ? word(key.id, key.scope ?? '') : word(field, 'field')));
    const meant = { field, key: key?.id };
    const heading =
      spellings.find((each) =>
        same(
          attempt(() => headings.find(each, {})),
          meant,
        ),
      ) ?? `${field}: ${key?.id}`;
    return [
      heading.charAt(0).toUpperCase() + heading.slice(1),
      ...values.map((value) => cellOf(shape, value, key?.id ?? field)),
    ];
  }

  const columns = Object.entries(recruit.properties ?? {}).flatMap(([field, shape]) => {
    const values = cast.map((character) => character[field]);
    const keys = keysOf(shape, reader);
    if (keys.length === 0) return [column(field, shape, values)];
    const under = (id: string): unknown[] => values.map((value) => (value as Fields | undefined)?.[id]);
    return keys.map((key) => column(field, shape.additionalProperties || {}, under(key.id), key));
  });
  const filled = columns.filter(([, ...cells]) => cells.some((cell) => cell !== ''));
  const rows = Array.from({ length: cast.length + 1 }, (_, row) => filled.map((cells) => cells[row] ?? ''));
  // Where the comma is the decimal sign, spreadsheets expect semicolons.
  return writeCsv(rows, t.number(0.5).includes(',') ? ';' : ',');
}
