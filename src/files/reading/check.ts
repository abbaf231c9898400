import type { z } from 'zod';
import type { MessageKey } from '../../engine/text.ts';
import { type Place, reject } from '../problem.ts';
import type { Node } from './tree.ts';
import { fold } from './lexicon.ts';

function placeAt(node: Node, [step, ...rest]: readonly PropertyKey[]): Place {
  if (step === undefined || node.kind === 'value') return node;
  const child =
    node.kind === 'list'
      ? node.items[Number(step)]
      : node.entries.find(([key]) => fold(key) === fold(String(step)))?.[1];
  return placeAt(child ?? node, rest);
}

/** zod has the last word, on what a shape can't say. */
export function check<T>(schema: z.ZodType<T>, value: unknown, node: Node): T {
  const result = schema.safeParse(value);
  if (result.success) return result.data;
  const { message = '', path = [] } = result.error.issues[0] ?? {};
  return reject(
    message.startsWith('problem.') ? (message as MessageKey) : 'problem.invalid',
    placeAt(node, path),
  );
}
