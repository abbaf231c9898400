import { LIMITS } from '../../engine/limits.ts';
import { say, type Text } from '../../engine/text.ts';
import { readingsOf } from '../../text/read-number.ts';
import { quote, reject } from '../problem.ts';
import type { Shape } from './shape.ts';
import type { ValueNode } from './tree.ts';
import { PLAIN } from './vocabulary.ts';

export const meansNothing = (text: string): boolean =>
  /^[\s~–—-]*$/.test(text) || (!text.includes('#') && PLAIN.nothing.find(text) !== undefined);

export function readBoolean(node: ValueNode): boolean {
  const id = /^[✓✔☑]/.test(node.text) ? 'yes' : PLAIN.boolean.find(node.text)?.id;
  return id ? id === 'yes' : reject(say('problem.not-boolean', { word: quote(node.text) }), node);
}

function misfit(
  value: number,
  { type, minimum, exclusiveMinimum, maximum }: Shape,
  word: Text,
): Text | undefined {
  if (!Number.isFinite(value)) return say('problem.not-number', { word });
  if (maximum !== undefined && value > maximum) return say('problem.too-high', { word, limit: maximum });
  if (minimum !== undefined && value < minimum) return say('problem.too-low', { word, limit: minimum });
  if (exclusiveMinimum !== undefined && value <= exclusiveMinimum)
    return say('problem.not-above', { word, limit: exclusiveMinimum });
  return type === 'integer' && !Number.isInteger(value) ? say('problem.not-whole', { word }) : undefined;
}

export function readNumber(shape: Shape, node: ValueNode): number {
  const word = quote(node.text);
  const readings = typeof node.value === 'number' ? [node.value] : readingsOf(node.text);
  const [fitting, other] = readings.filter((value) => !misfit(value, shape, word));
  if (other !== undefined) reject(say('problem.ambiguous-number', { word }), node);
  if (fitting === undefined) reject(misfit(readings[0] ?? NaN, shape, word) ?? 'problem.invalid', node);
  return fitting || 0;
}

export function readText({ minLength = 0, maxLength = Infinity }: Shape, node: ValueNode): string {
  // A name is one line, even where its cell was wrapped.
  const tidy = maxLength <= LIMITS.name ? node.text.replaceAll(/[\n\t\u00A0]+/g, ' ') : node.text;
  const text = node.exact ? node.text : tidy.normalize();
  if (text.trim().length < minLength) reject('problem.wants-value', node);
  if (text.trim().length > maxLength) reject(say('problem.too-long', { limit: maxLength }), node);
  return text;
}
