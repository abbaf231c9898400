import type { Item } from '../../engine/belongings/types.ts';
import type { Game } from '../../engine/game.ts';
import { same } from '../../engine/same.ts';
import { schemasOf } from '../../engine/schemas.ts';
import { rowName, type Text } from '../../engine/text.ts';
import type { Translator } from '../../text/translator.ts';
import { attempt } from '../problem.ts';
import { guard, unguard, writeCsv } from '../reading/csv.ts';
import { type Column, Headings, keysOf } from '../reading/headings.ts';
import type { Reader } from '../reading/reader.ts';
import { cellNode, isSetting, SETTING } from '../reading/roster.ts';
import { isItem, mainField, type Shape, shapeOf, titleField } from '../reading/shape.ts';
import type { Tables } from '../reading/table-changes.ts';
import { treeOf } from '../reading/tree.ts';
import { PLAIN_VOCABULARY, type Vocabulary } from '../reading/vocabulary.ts';
import { branchFor } from './as-written.ts';
import { escaped, needsEscapes, toJson } from './escapes.ts';

type Fields = Readonly<Record<string, unknown>>;

/** Gives the reader's word for an id under a field or in some tables. */
type Wording = (id: string, scope: string) => string;

/** As `item-shorthand.ts` reads it. */
function itemShorthand(
  { name, kind, count, ...details }: Partial<Item>,
  shape: Shape,
  word: Wording,
): string {
  const title = name ?? word(kind ?? '', 'items');
  const brackets = Object.entries({ kind: name && kind, ...details }).flatMap(([field, id]) =>
    id
      ? `(${word(field, 'field').toLowerCase()}: ${word(id, shape.properties?.[field]?.refersTo ?? '')})`
      : [],
  );
  return [title, ...(count === undefined ? [] : [`×${count}`]), ...brackets].join(' ');
}

/** A value on one line, as `shorthand.ts` reads it. */
function shorthandOf(union: Shape, value: unknown, word: Wording, field: string): string {
  const shape = branchFor(union, value);
  if (typeof value === 'string')
    return shape.refersTo || shape.enum || field === 'side' ? word(value, shape.refersTo ?? field) : value;
  if (typeof value === 'boolean' || value === null)
    return word(value === null ? 'none' : value ? 'yes' : 'no', '');
  if (Array.isArray(value))
    return value.map((item) => shorthandOf(shape.items ?? {}, item, word, field)).join(', ');
  if (typeof value !== 'object') return JSON.stringify(value);
  if (isItem(shape)) return itemShorthand(value, shape, word);
  const pieces = Object.entries(value).map(([key, item]) => {
    const text = shorthandOf(shape.properties?.[key] ?? {}, item, word, key);
    if (Array.isArray(item)) return `(${text})`;
    if (key === mainField(shape) || key === titleField(shape)) return text;
    if (!shape.properties && shape.propertyNames?.refersTo)
      return `${word(key, shape.propertyNames.refersTo)} ${text}`;
    return item === true ? word(key, 'field') : `${word(key, 'field')} ${text}`;
  });
  return pieces.join(' ');
}

/** From the friendliest: the screens' label, the list's first word, and the id. */
function wordingsOf(t: Translator, tables: Tables, vocabulary: Vocabulary): Wording[] {
  const listed: Wording = (id) =>
    [vocabulary, PLAIN_VOCABULARY].flatMap((each) => each.wordsIn(t.language, id))[0] ?? id;
  const labelled: Wording = (id, scope) => {
    const rows = scope
      .split(' ')
      .flatMap(
        (table) => tables[table]?.flatMap((row) => (row.id === id ? [rowName(table, row)] : [])) ?? [],
      );
    const keys = [`${scope}.${id}`, `${scope.replace(/s$/, '')}.${id}`];
    const label: Text | undefined = rows[0] ?? keys.find(t.has);
    return label === undefined ? listed(id, scope) : t.text(label);
  };
  return [labelled, listed, (id) => id];
}

/** Whether a cell comes out of a CSV file as it went in. Its line breaks are a spreadsheet's own. */
const survives = (cell: string): boolean =>
  cell !== '' && !needsEscapes(cell.replaceAll('\n', ' ')) && unguard(guard(cell)) === cell;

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
  setting: object,
): string {
  const recruit = shapeOf(schemasOf(game).recruit);
  const headings = new Headings(recruit, reader);
  const wordings = wordingsOf(t, tables, reader.vocabulary);

  function shortCell(shape: Shape, value: unknown, field: string, written = value): string | undefined {
    const meant = attempt(() => reader.read(shape, treeOf(value, {}, true), field));
    const readsBack = (cell: string): boolean =>
      survives(cell) &&
      same(
        attempt(() => reader.read(shape, cellNode(cell, {}, shape.type === 'string'), field)),
        meant,
      );
    return wordings.map((word) => shorthandOf(shape, written, word, field)).find(readsBack);
  }

  /** A name that would be read as more than a name, such as "Key 12", goes in quotes. */
  const quoted = (shape: Shape, items: readonly Partial<Item>[]): Partial<Item>[] =>
    items.map((item) =>
      item.name === undefined || shortCell(shape, [item], 'items')
        ? item
        : { ...item, name: `"${item.name}"` },
    );

  function cellOf(shape: Shape, value: unknown, field: string): string {
    if (value === undefined) return '';
    const written = isItem(shape.items ?? {}) ? quoted(shape, value as Item[]) : value;
    return (
      shortCell(shape, value, field, written) ?? (typeof value === 'string' ? escaped(value) : toJson(value))
    );
  }

  const headingOf = (meant: Column, spellings: readonly string[]): string | undefined =>
    spellings
      .map((each) => each.charAt(0).toUpperCase() + each.slice(1))
      .find(
        (each) =>
          survives(each) &&
          !isSetting(each) &&
          !/[\n"]/.test(each) &&
          same(
            attempt(() => headings.find(each, {})),
            meant,
          ),
      );

  function column(field: string, shape: Shape, values: unknown[]): string[] {
    const heading = headingOf(
      { field },
      wordings.map((word) => word(field, 'field')),
    );
    return [heading ?? field, ...values.map((value) => cellOf(shape, value, field))];
  }

  /** A column for each skill. One that no heading can name stays in a column for the whole field. */
  function spread(field: string, shape: Shape, values: (Fields | undefined)[]): string[][] {
    const named = keysOf(shape, reader).flatMap(({ id, scope = '' }) => {
      const heading = headingOf({ field, key: id }, [
        ...wordings.map((word) => word(id, scope)),
        `${field}: ${id}`,
      ]);
      return heading === undefined ? [] : { id, heading };
    });
    const rest = values.map((value = {}) => {
      const entries = Object.entries(value).filter(([key]) => !named.some(({ id }) => id === key));
      return entries.length > 0 ? Object.fromEntries(entries) : undefined;
    });
    const inner = shape.additionalProperties || {};
    return [
      ...named.map(({ id, heading }) => [heading, ...values.map((value) => cellOf(inner, value?.[id], id))]),
      column(field, shape, rest),
    ];
  }

  const columns = Object.entries(recruit.properties ?? {}).flatMap(([field, shape]) => {
    const values = cast.map((character) => character[field]);
    return keysOf(shape, reader).length > 0
      ? spread(field, shape, values as Fields[])
      : [column(field, shape, values)];
  });
  if (!same(setting, {})) columns.push([SETTING, toJson(setting)]);
  const filled = columns.filter(([, ...cells]) => cells.some((cell) => cell !== ''));
  const rows = Array.from({ length: cast.length + 1 }, (_, row) => filled.map((cells) => cells[row] ?? ''));
  // Where the comma is the decimal sign, spreadsheets expect semicolons.
  return writeCsv(rows, t.number(0.5).includes(',') ? ';' : ',');
}
