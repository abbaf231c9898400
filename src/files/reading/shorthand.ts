import { say } from '../../engine/text.ts';
import { quote, reject } from '../problem.ts';
import { hasType, isNumeric, mainField, type Shape, titleField } from './shape.ts';
import {
  type Entry,
  listNode,
  type ListNode,
  mapNode,
  type MapNode,
  valueNode,
  type ValueNode,
} from './tree.ts';
import type { Lexicon } from './lexicon.ts';

// A spreadsheet cell holds only text, so lists and fields each have a way to be written on one line.

const LONGEST_SHORTHAND = 5000;

export function textOf(node: ValueNode): string {
  if (node.text.length > LONGEST_SHORTHAND)
    reject(say('problem.too-long', { limit: LONGEST_SHORTHAND }), node);
  return node.text;
}

/** Splits at separators that are outside brackets. */
function split(text: string, separator: RegExp): string[] {
  const parts = [''];
  let depth = 0;
  for (const sign of text) {
    depth += sign === '(' ? 1 : sign === ')' ? -1 : 0;
    if (depth <= 0 && separator.test(sign)) parts.push('');
    else parts[parts.length - 1] += sign;
  }
  return parts.map((part) => part.trim()).filter((part) => part !== '');
}

/** "sword, dagger", or for numbers "1 3". */
export function listIn(node: ValueNode, item: Shape): ListNode {
  const parts = split(textOf(node), isNumeric(item) ? /[\s,;|]/ : /[\n,;|/+]/);
  return listNode(
    parts.map((part) => valueNode(part, node)),
    node,
  );
}

/** "4, 2.5", "4,2", "4 2,5" or "4; 2,5". A comma between digits is a decimal one if anything else parts the two. */
export function pointIn(node: ValueNode): ListNode {
  const parts = textOf(node)
    .trim()
    .split(/\s*;\s*|\s*,\s+|\s+,?/);
  return listNode(
    (parts.length === 1 ? node.text.split(',') : parts).map((part) => valueNode(part, node)),
    node,
  );
}

/** "melee 2, dodge: CL 8" */
export function recordIn(node: ValueNode): MapNode {
  const entries = split(textOf(node), /[\n,;|]/).map((part): Entry => {
    const colon = part.search(/[:=]/);
    const at = colon > 0 ? colon : part.search(/\s\p{L}{0,3}[+−-]?\d/u);
    if (at <= 0) reject('problem.wants-fields', node);
    return [part.slice(0, at).trim(), valueNode(part.slice(at + 1).trim(), node)];
  });
  return mapNode(entries, node);
}

const PIECE = /\s*(?:\((?<list>[^()]*)\)|(?<label>\p{L}+)[\s:=]*|(?<number>[+−-]?\d+(?:[.,]\d+)?))/guy;

/** The words that lead a text and name no field. */
function titleIn(text: string, fields: Lexicon): string {
  const words = text.split(/\s+/);
  const end = words.findIndex(
    (word) => /^([+−-]?\d+([.,]\d+)?$|\()/.test(word) || fields.find(word.replace(/(?<!\d)\d+$/, '')),
  );
  return words.slice(0, end < 0 ? undefined : end).join(' ');
}

const ROUND = /^(rounds?|rund(a|or)|kierro(s|sta|kset))$/i;

/** A condition's "2 rounds" has the word after its number, and "until removed" is several words. */
function withTimeAsField(text: string, fields: Lexicon): string {
  if (!fields.terms.some(({ id }) => id === 'rounds')) return text;
  const words = text.split(' ');
  const open = words.findIndex(
    (_, at) =>
      at > 0 && at >= words.length - 4 && fields.find(words.slice(at).join(' '))?.id === 'untilRemoved',
  );
  if (open > 0) return `${words.slice(0, open).join(' ')} untilRemoved`;
  return text.replace(/ \(?(\d+) (\p{L}+)\)?$/u, (all, number: string, word: string) =>
    ROUND.test(word) ? ` rounds ${number}` : all,
  );
}

/**
 * "N2 CL 8", "vest 4 partial" or "2 (pistol)". A word names the number after it or switches something on.
 * Bare words, a bare number and brackets are the first text, the first number and the first list.
 */
export function fieldsIn(node: ValueNode, shape: Shape, fields: Lexicon): MapNode {
  const { properties = {} } = shape;
  const refuse = (): never => reject('problem.wants-fields', node);
  const listField = Object.keys(properties).find((field) => hasType(properties[field] ?? {}, 'array'));
  const whole = withTimeAsField(textOf(node).trim().replaceAll(/\s+/g, ' '), fields);
  const titled = titleField(shape);
  const title = titled === undefined ? '' : titleIn(whole, fields);
  if (/[,;|]/.test(title)) refuse();
  const entries: Entry[] = titled && title ? [[titled, valueNode(title, node)]] : [];
  const pieces = [...whole.slice(title.length).matchAll(PIECE)];
  if (title.length + pieces.reduce((length, [piece]) => length + piece.length, 0) < whole.length) refuse();
  let named: string | undefined;
  for (const { groups: { list, label = '', number } = {} } of pieces) {
    if (number !== undefined) entries.push([named ?? mainField(shape) ?? refuse(), valueNode(number, node)]);
    else if (named !== undefined) refuse();
    else if (list !== undefined) entries.push([listField ?? refuse(), valueNode(list, node)]);
    else {
      if (entries.length === 0 && !fields.find(label)) refuse();
      const { id } = fields.require(label, node);
      if (!hasType(properties[id] ?? {}, 'boolean')) {
        named = id;
        continue;
      }
      entries.push([id, valueNode(true, node)]);
    }
    named = undefined;
  }
  if (named !== undefined) reject(say('problem.not-number', { word: quote(whole) }), node);
  return mapNode(entries, node);
}
