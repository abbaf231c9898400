import type { Operation } from 'fast-json-patch';
import type { View } from '../../table/view.ts';

function changedAt(node: unknown, [key, ...deeper]: readonly string[], operation: Operation): unknown {
  if (key === undefined) return 'value' in operation ? operation.value : undefined;
  const isLast = deeper.length === 0;
  if (Array.isArray(node)) {
    const index = Number(key);
    if (isLast && operation.op === 'remove') return node.toSpliced(index, 1);
    const replaced = isLast && operation.op === 'add' ? 0 : 1;
    return node.toSpliced(index, replaced, changedAt(node[index], deeper, operation));
  }
  const { [key]: old, ...others } = node as Record<string, unknown>;
  if (isLast && operation.op === 'remove') return others;
  return { ...(node as object), [key]: changedAt(old, deeper, operation) };
}

const keysOf = (pointer: string): string[] =>
  pointer
    .split('/')
    .slice(1)
    .map((key) => key.replaceAll('~1', '/').replaceAll('~0', '~'));

/** Unlike the library's `applyPatch`, this shares all that didn't change, so screens redraw only the rest. */
export const patchView = (view: View, patch: readonly Operation[]): View =>
  patch.reduce((before, operation) => changedAt(before, keysOf(operation.path), operation) as View, view);
