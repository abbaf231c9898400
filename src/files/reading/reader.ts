import type { z } from 'zod';
import type { Game } from '../../engine/game.ts';
import type { Row } from '../../engine/state.ts';
import { say } from '../../engine/text.ts';
import { attempt, BadInput, lineOf, quote, readAll, reject } from '../problem.ts';
import { check } from './check.ts';
import { itemIn, itemsIn } from './item-shorthand.ts';
import { fold, type Lexicon, type Term } from './lexicon.ts';
import { meansNothing, readBoolean, readNumber, readText } from './scalars.ts';
import { hasType, isItem, isPoint, type Shape, shapeOf, tagsOf } from './shape.ts';
import { fieldsIn, listIn, pointIn, recordIn } from './shorthand.ts';
import {
  isBlank,
  itemsOf,
  mapNode,
  type MapNode,
  type Node,
  plainOf,
  type Scalar,
  valueNode,
  type ValueNode,
} from './tree.ts';
import { type Vocabulary, vocabularyOf } from './vocabulary.ts';

/** What a file's names can stand for. */
export type Known = {
  readonly cast: readonly { readonly id: string; readonly name: string }[];
  readonly tables: Readonly<Record<string, readonly Pick<Row, 'id' | 'name'>[]>>;
};

type Fields = Record<string, unknown>;

/** How little an error says about which branch of a union was meant. */
function vagueness({ problems: [problem] }: BadInput): number {
  const { reason = '', hints = {} } = problem ?? {};
  const key = typeof reason === 'string' ? reason : 'key' in reason ? reason.key : '';
  if (key.startsWith('problem.wants-')) return 3;
  if (Object.values(hints).some(({ close }) => close)) return 0;
  return ['problem.not-number', 'problem.not-boolean', 'problem.with-choices'].includes(key) ? 2 : 1;
}

/** Fields may come as a map, on one line, or in parts: a list of maps, or a roster's columns. */
function merged(node: Node, fromText: (text: ValueNode) => MapNode): MapNode {
  if (node.kind === 'map') return node;
  if (node.kind === 'value') return fromText(node);
  const entries = node.items.flatMap((part) =>
    part.kind === 'list' ? reject('problem.wants-fields', part) : merged(part, fromText).entries,
  );
  return mapNode(entries, node);
}

/** "none" or a dash in an optional field is the same as leaving it out. */
const saysNothing = (node: Node): boolean => node.kind === 'value' && meansNothing(node.text);

function regroup(flat: Fields, groups: NonNullable<Shape['groups']>): Fields {
  const pick = (wanted: (field: string) => boolean): Fields =>
    Object.fromEntries(Object.entries(flat).filter(([field]) => wanted(field)));
  const status = pick((field) => groups.status.includes(field));
  return {
    ...pick((field) => !groups.sheet.includes(field) && !groups.status.includes(field)),
    sheet: pick((field) => groups.sheet.includes(field)),
    ...(Object.keys(status).length > 0 && { status }),
  };
}

/** Turns what people write into what a schema takes. Whatever it can't be sure of throws `BadInput`. */
export class Reader {
  readonly vocabulary: Vocabulary;
  private readonly known: Known;
  private readonly lexicons = new Map<string, Lexicon>();
  private readonly sides = new Map<string, string>();

  constructor(game: Game, tables: Known['tables'] = {}, cast: Known['cast'] = []) {
    this.vocabulary = vocabularyOf(game);
    this.known = { tables, cast };
  }

  parse<T>(schema: z.ZodType<T>, node: Node): T {
    return check(schema, this.read(shapeOf(schema), node), node);
  }

  /** `field` is the name that the value goes under. */
  read(shape: Shape, node: Node, field = ''): unknown {
    if (shape.anyOf) return this.union(shape.anyOf, node, field);
    if (shape.type === undefined && !shape.enum) return plainOf(node);
    if (isPoint(shape)) return this.point(shape, node);
    if (isItem(shape)) return this.item(shape, node);
    if (shape.type === 'array') return this.list(shape, node, field);
    if (shape.type === 'object')
      return shape.properties ? this.object(shape, node) : this.record(shape, node, field);
    if (node.kind !== 'value') return reject('problem.wants-value', node);
    if (shape.type === 'null') return meansNothing(node.text) ? null : reject('problem.wants-value', node);
    if (shape.enum) return this.choice(shape.enum, node, field);
    if (shape.type === 'boolean') return readBoolean(node);
    return shape.type === 'string' ? this.text(shape, node, field) : readNumber(shape, node);
  }

  /** An object's entries under their proper names. */
  fieldsOf({ properties = {} }: Shape, node: MapNode): Map<string, Node> {
    const lexicon = this.vocabulary.fields(Object.keys(properties));
    const found = new Map<string, Node>();
    for (const [key, value] of node.entries) {
      const { id } = lexicon.require(key, lineOf(value), 'problem.unknown-field');
      if (found.has(id)) reject(say('problem.repeated', { word: quote(key) }), lineOf(value));
      found.set(id, value);
    }
    return found;
  }

  /** The value of the one field, such as `do`, that says what the others are. */
  tagOf<Value extends Scalar>(node: MapNode, tag: string, valid: readonly Value[]): Value {
    const child =
      node.entries.find(([key]) => this.vocabulary.fields([tag]).find(key))?.[1] ??
      reject(say('problem.missing', { word: quote(tag) }), lineOf(node));
    return this.read({ enum: valid }, child, tag) as Value;
  }

  /** The words for characters, or for the rows of some tables. */
  references(refersTo: string): Lexicon {
    const lexicon = this.lexicons.get(refersTo) ?? this.vocabulary.lexicon(this.termsOf(refersTo));
    this.lexicons.set(refersTo, lexicon);
    return lexicon;
  }

  private termsOf(refersTo: string): Term[] {
    if (refersTo === 'cast') return this.known.cast.map(({ id, name }) => ({ id, name }));
    const terms = refersTo
      .split(' ')
      .flatMap((scope) => (this.known.tables[scope] ?? []).map(({ id, name }) => ({ id, name, scope })));
    const seen = new Set<string>();
    return terms.filter(({ id }) => !seen.has(id) && seen.add(id));
  }

  private choice(valid: readonly Scalar[], node: ValueNode, scope: string): Scalar {
    const ids = valid.map(String);
    const lexicon = this.vocabulary.wordsFor(scope, ids);
    const isNone = ids.includes('none') && !lexicon.find(node.text) && meansNothing(node.text);
    const id = isNone ? 'none' : lexicon.require(node.text, node).id;
    return valid[ids.indexOf(id)] ?? null;
  }

  private text(shape: Shape, node: ValueNode, field: string): string {
    const text = readText(shape, node);
    if (field === 'side' && !node.exact) return this.side(text);
    if (shape.refersTo === undefined) return text;
    const unknown = shape.refersTo === 'cast' ? 'problem.unknown-character' : undefined;
    return this.references(shape.refersTo).require(text, node, unknown).id;
  }

  /** A side can have any name, but "Rats" and "rats" must not end up fighting each other. */
  private side(text: string): string {
    const key = fold(text) || text;
    const side = this.vocabulary.sides.find(text)?.id ?? this.sides.get(key) ?? text;
    this.sides.set(key, side);
    return side;
  }

  /** Nothing in it is skipped or joined, since [2,5, 3] may be 2.5 by 3 or a slip. */
  private point({ items: coordinate = {} }: Shape, node: Node): unknown[] {
    const list = node.kind === 'value' ? pointIn(node) : node;
    const isPair = list.kind === 'list' && list.items.length === 2;
    if (!isPair || list.items.some((each) => each.kind !== 'value' || isBlank(each)))
      reject('problem.not-point', node);
    return list.items.map((each) => this.read(coordinate, each));
  }

  private points({ items: point = {}, minItems = 0 }: Shape, node: Node): unknown[] {
    const items = node.kind === 'list' ? node.items : [];
    if (
      items.length < minItems ||
      items.every((each) => each.kind === 'value' && typeof each.value !== 'string')
    )
      reject(say('problem.not-points', { limit: minItems }), node);
    return readAll(items, (each) => this.point(point, each));
  }

  private list(shape: Shape, node: Node, field: string): unknown[] {
    const { items: item = {}, minItems = 0, maxItems = Infinity } = shape;
    if (isPoint(item)) return this.points(shape, node);
    if (node.kind === 'value' && !isBlank(node)) {
      if (isItem(item)) return this.list(shape, itemsIn(node), field);
      // A name may hold a comma, so the text is tried as one item before it is split.
      const isFreeText = item.type === 'string' && !item.refersTo && !item.enum;
      const whole = isFreeText || minItems > 1 ? undefined : attempt(() => [this.read(item, node, field)]);
      return Array.isArray(whole) ? whole : this.list(shape, listIn(node, item), field);
    }
    const items = itemsOf(node, maxItems);
    if (items.length < minItems) reject(say('problem.too-few', { limit: minItems }), node);
    return readAll(items, (each) => this.read(item, each, field));
  }

  private item(shape: Shape, node: Node): Fields {
    const item = this.object(shape, node.kind === 'value' ? itemIn(node, shape, this) : node);
    return 'name' in item || 'kind' in item
      ? item
      : reject(say('problem.missing', { word: quote('name') }), node);
  }

  private object(shape: Shape, node: Node): Fields {
    const { properties = {}, required = [], groups } = shape;
    const map = merged(node, (text) =>
      fieldsIn(text, shape, this.vocabulary.fields(Object.keys(properties))),
    );
    const result: Fields = {};
    for (const [field, child] of this.fieldsOf(shape, map)) {
      const inner = properties[field] ?? {};
      if (isBlank(child) && !hasType(inner, 'null')) continue;
      const value = attempt(() => this.read(inner, child, field));
      if (!(value instanceof BadInput)) result[field] = value;
      else if (required.includes(field) || !saysNothing(child)) throw value;
    }
    const missing = required.find((field) => !(field in result));
    if (missing) reject(say('problem.missing', { word: quote(missing) }), lineOf(node));
    return groups ? regroup(result, groups) : result;
  }

  private record(shape: Shape, node: Node, field: string): Fields {
    const { propertyNames = { type: 'string' }, additionalProperties } = shape;
    const { entries } = merged(node, recordIn);
    const result = new Map<string, unknown>();
    for (const [key, child] of entries) {
      const id = String(
        this.read(propertyNames, { ...valueNode(key, { ...node, ...lineOf(child) }), exact: true }, field),
      );
      if (result.has(id)) reject(say('problem.repeated', { word: quote(key) }), lineOf(child));
      if (isBlank(child)) reject('problem.wants-value', child);
      result.set(id, this.read(additionalProperties || {}, child, id));
    }
    return Object.fromEntries(result);
  }

  private union(branches: readonly Shape[], node: Node, field: string): unknown {
    if (isBlank(node) && branches.some(({ type }) => type === 'null')) return null;
    const errors: BadInput[] = [];
    for (const branch of node.kind === 'map' ? this.tagged(branches, node) : branches) {
      const value = attempt(() => this.read(branch, node, field));
      if (!(value instanceof BadInput)) return value;
      errors.push(value);
    }
    throw errors.toSorted((a, b) => vagueness(a) - vagueness(b))[0] ?? reject('problem.invalid', node);
  }

  /** The branches that a map can be, going by fields such as `do`. Real objects come before lists of one. */
  private tagged(branches: readonly Shape[], node: MapNode, used: readonly string[] = []): readonly Shape[] {
    const objects = branches.filter(({ type }) => type === 'object');
    const valueOf = (branch: Shape, tag: string) =>
      tagsOf(branch).find(([name]) => name === tag)?.[1].enum?.[0];
    const [tag] = tagsOf(objects[0] ?? {}).find(([name]) => !used.includes(name)) ?? [];
    if (
      objects.length < 2 ||
      tag === undefined ||
      objects.some((branch) => valueOf(branch, tag) === undefined)
    )
      return objects.length > 0 ? objects : branches;
    const value = this.tagOf(node, tag, [...new Set(objects.map((branch) => valueOf(branch, tag) ?? null))]);
    const fitting = objects.filter((branch) => valueOf(branch, tag) === value);
    return this.tagged(fitting, node, [...used, tag]);
  }
}
