import { isBound, type Part, runningTotals, type Sum } from '../engine/sum.ts';
import type { Text } from '../engine/text.ts';
import { STAND_IN_MARK, type StandIns } from './stand-ins.ts';
import type { Names, Translator } from './translator.ts';

/** A part as it is written: `before`, the figure, its label and notes in brackets, and `after`. */
export type Term = {
  readonly part: Part;
  readonly before: string;
  /** With its operator, such as "− 3" or "× 2". */
  readonly figure: string;
  readonly notes: readonly Text[];
  readonly after: string;
};

/** A modifier on the roll is written as what it does to the number to roll under, so that the line adds up. */
function figureOf(t: Translator, { amount, operation }: Part, index: number): string {
  switch (operation) {
    case 'times':
      return `× ${t.number(amount)}`;
    case 'halve':
      return '÷ 2';
    case 'at-least':
    case 'at-most':
      return t.message(operation, { amount });
    case 'on-roll':
    case 'add': {
      const change = operation === 'add' ? amount : -amount;
      return index === 0 ? t.number(change) : `${change < 0 ? '−' : '+'} ${t.number(Math.abs(change))}`;
    }
  }
}

/** How tightly an operation binds when it is read as arithmetic. */
function binding(part: Part): number {
  if (isBound(part)) return 0;
  return part.operation === 'times' || part.operation === 'halve' ? 2 : 1;
}

/** Parts apply from left to right, so all before one that binds tighter than its neighbour goes in brackets. */
export function termsOf(t: Translator, { parts }: Sum): Term[] {
  const totals = runningTotals(parts);
  const closes = parts.map((part, at) => {
    const next = parts[at + 1];
    return at > 0 && next !== undefined && binding(next) > binding(part);
  });
  return parts.map((part, at) => {
    const isRounded = part.operation === 'halve' && !part.waived && (totals[at - 1] ?? 0) % 2 !== 0;
    return {
      part,
      before: at === 0 ? '('.repeat(closes.filter(Boolean).length) : isBound(part) ? ', ' : ' ',
      figure: figureOf(t, part, at),
      notes: [...(isRounded ? (['rounded-up'] as const) : []), ...(part.waived ? (['waived'] as const) : [])],
      after: closes[at] ? ')' : '',
    };
  });
}

/** "At least 0" can't be equal to anything, so such a sum leads to its total instead. */
export const totalSign = ({ parts }: Sum): string => (parts.some(isBound) ? '→' : '=');

/** "Chance: 8 (melee) − 1 (armour) − 3 (parried) = 4" */
export function sumLine(t: Translator, sum: Sum, names?: Names, standIns: StandIns = 'named'): string {
  const terms = termsOf(t, sum).map(({ part, before, figure, notes, after }) => {
    const named = part.standIn && standIns === 'named' ? (['source.stand-in'] as const) : [];
    const mark = part.standIn && standIns === 'marked' ? STAND_IN_MARK : '';
    const label = [part.label, ...named, ...notes];
    return `${before}${figure}${mark} (${label.map((each) => t.text(each, names)).join(', ')})${after}`;
  });
  const total = terms.length > 1 ? ` ${totalSign(sum)} ${t.number(sum.total)}` : '';
  return `${t.text(`sum.${sum.purpose}`)}: ${terms.join('')}${total}`;
}
