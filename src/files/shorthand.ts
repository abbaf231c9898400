import { say } from '../engine/text.ts';
import { quote, reject } from './problem.ts';
import { hasType, isNumeric, mainField, type Shape } from './shape.ts';
import {
  type Entry,
  listNode,
  type ListNode,
  mapNode,
  type MapNode,
  valueNode,
  type ValueNode,
} from './tree.ts';
import type { Lexicon } from './vocabulary.ts';

// A spreadsheet cell holds only text, so lists and fields each have a way to be written on one line.

const LONGEST_SHORTHAND = 5000;

function textOf(node: ValueNode): string {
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

const PIECE = /[\s,;]*(?:\((?<list>[^()]*)\)|(?<label>\p{L}+)[\s:=]*|(?<number>[+−-]?\d+(?:[.,]\d+)?))/uy;

/**
 * "N2 CL 8", "4 partial" or "2 (pistol)". A word names the number after it or switches something on, a bare
 * number is the first number field, and brackets hold the first list.
 */
export function fieldsIn(node: ValueNode, shape: Shape, fields: Lexicon): MapNode {
  const { properties = {} } = shape;
  const text = textOf(node).trim();
  const listField = Object.entries(properties).find(([, field]) => hasType(field, 'array'))?.[0];
  const refuse = (): never => reject('problem.wants-fields', node);
  const entries: Entry[] = [];
  let named: string | undefined;
  for (PIECE.lastIndex = 0; PIECE.lastIndex < text.length;) {
    const { list, label, number } = PIECE.exec(text)?.groups ?? refuse();
    if (number !== undefined) {
      entries.push([named ?? mainField(shape) ?? refuse(), valueNode(number, node)]);
      named = undefined;
    } else if (named !== undefined) refuse();
    else if (list !== undefined) entries.push([listField ?? refuse(), valueNode(list, node)]);
    else {
      const id = fields.find(label ?? '')?.id;
      if (id === undefined && entries.length === 0) refuse();
      const field = id ?? fields.require(label ?? '', node).id;
      if (hasType(properties[field] ?? {}, 'boolean')) entries.push([field, valueNode(true, node)]);
      else named = field;
    }
  }
  if (named !== undefined) reject(say('problem.not-number', { word: quote(text) }), node);
  return mapNode(entries, node);
}
