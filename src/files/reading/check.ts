import type { z } from 'zod';
import { faultsIn } from '../../engine/row-faults.ts';
import type { Row } from '../../engine/state.ts';
import type { MessageKey } from '../../engine/text.ts';
import { type Place, readAll, reject } from '../problem.ts';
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

/** As `check`, for a row of a table, whose cells must also make sense together. */
export function checkRow(table: string, schema: z.ZodType, value: unknown, node: Node): Row {
  const row = check(schema, value, node) as Row;
  readAll(faultsIn(table, row), ({ column, reason }) => reject(reason, placeAt(node, [column])));
  return row;
}
