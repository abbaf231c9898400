import { Document, isCollection, type ScalarTag, visit } from 'yaml';
import type { Game } from '../../engine/game.ts';
import type { Recruit, State } from '../../engine/state.ts';
import { branchesOf, isNumeric, mainField, type Shape, tagsOf } from '../reading/shape.ts';
import { escaped, needsEscapes } from './escapes.ts';

type Fields = Record<string, unknown>;

const isFields = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Whether two pieces of JSON are equal, whatever the order of their keys. */
export function same(one: unknown, other: unknown): boolean {
  if (typeof one !== 'object' || typeof other !== 'object' || !one || !other) return one === other;
  const keys = new Set([...Object.keys(one), ...Object.keys(other)]);
  return [...keys].every((key) => same((one as Fields)[key], (other as Fields)[key]));
}

function fits(shape: Shape, value: unknown): boolean {
  if (shape.enum) return shape.enum.some((each) => each === value);
  if (value === null) return shape.type === 'null';
  if (Array.isArray(value)) return shape.type === 'array';
  if (typeof value === 'number') return isNumeric(shape);
  if (!isFields(value)) return shape.type === typeof value;
  return shape.type === 'object' && tagsOf(shape).every(([tag, field]) => fits(field, value[tag]));
}

export const branchFor = (shape: Shape, value: unknown): Shape =>
  branchesOf(shape).find((branch) => fits(branch, value)) ?? {};

/** Hears of each reference, and gives what to write for it. */
export type Spell = (id: string, refersTo: string) => string;

/** The reader's way back: a value as a file has it, flat and without what the defaults say anyway. */
export function asWritten(union: Shape, value: unknown, spell: Spell): unknown {
  const shape = branchFor(union, value);
  if (typeof value === 'string') return shape.refersTo === undefined ? value : spell(value, shape.refersTo);
  if (Array.isArray(value)) return value.map((item) => asWritten(shape.items ?? {}, item, spell));
  if (!isFields(value) || shape.type !== 'object') return value;
  const { properties, propertyNames = {}, additionalProperties, groups } = shape;
  if (!properties)
    return Object.fromEntries(
      Object.entries(value).map(([key, item]) => [
        asWritten(propertyNames, key, spell),
        asWritten(additionalProperties || {}, item, spell),
      ]),
    );
  const flat = groups ? { ...value, ...(value['sheet'] as Fields), ...(value['status'] as Fields) } : value;
  const entries = Object.entries(properties).flatMap(([field, inner]) =>
    flat[field] === undefined || same(flat[field], inner.default)
      ? []
      : [[field, asWritten(inner, flat[field], spell)] as const],
  );
  const main = isNumeric(union) ? mainField(shape) : undefined;
  const isBare = main !== undefined && entries.every(([field]) => field === main) && flat[main] !== undefined;
  return isBare ? flat[main] : Object.fromEntries(entries);
}

/** What must be said of a status for the character to come out the same. Giving one field may imply another. */
export function statusToWrite({ rules }: Game, state: State, { sheet, status = {} }: Recruit): Fields {
  const differing = (given: Fields): [string, unknown][] => {
    const implied: Fields = { ...rules.freshStatus(state, sheet, given), ...given };
    return Object.entries(status).filter(([field, value]) => !same(value, implied[field]));
  };
  const given = Object.fromEntries(differing({}));
  return { ...given, ...Object.fromEntries(differing(given)) };
}

const ONE_LINE = 70;

const EXACT_TEXT: ScalarTag = {
  tag: 'tag:yaml.org,2002:str',
  default: true,
  identify: (value) => typeof value === 'string' && needsEscapes(value),
  resolve: (text) => text,
  stringify: ({ value }) => escaped(String(value)),
};

/** Short lists and maps go on one line, as a person would write them. */
export function toYaml(data: object, comment?: string): string {
  const document = new Document(data, {
    aliasDuplicateObjects: false,
    customTags: (tags) => [EXACT_TEXT, ...tags],
  });
  visit(document, (_key, node, path) => {
    if (!isCollection(node) || path.length < 5) return undefined;
    const json = JSON.stringify(node.toJSON());
    if (json.length > ONE_LINE || json.includes('\\n')) return undefined;
    node.flow = true;
    return visit.SKIP;
  });
  if (comment)
    document.commentBefore = comment.replaceAll(/(?!\n)[\p{Cc}\u2028\u2029]/gu, ' ').replaceAll(/^/gm, ' ');
  return document.toString({ lineWidth: 0, flowCollectionPadding: false });
}
