import type { GameEvent } from '../engine/event.ts';
import type { Part, Sum } from '../engine/sum.ts';
import type { Text } from '../engine/text.ts';
import type { Names, Translator } from './translator.ts';

export function eventText({ key, values, who, target }: GameEvent): Text {
  return {
    key,
    values: { ...(who && { who: { who } }), ...(target && { target: { who: target } }), ...values },
  };
}

/** A part's figure with its operator, such as "− 3" or "× 2". */
export function partFigure(t: Translator, { amount, operation }: Part, index: number): string {
  switch (operation) {
    case 'times':
      return `× ${t.number(amount)}`;
    case 'halve':
      return t.text('halved');
    case 'at-least':
    case 'at-most':
      return t.message(operation, { amount });
    case 'on-roll':
      return `${amount < 0 ? '−' : '+'}${t.number(Math.abs(amount))} ${t.text(amount > 0 ? 'harder' : 'easier')}`;
    case 'add':
      return index === 0 ? t.number(amount) : `${amount < 0 ? '−' : '+'} ${t.number(Math.abs(amount))}`;
  }
}

/** Modifiers on the roll aren't arithmetic on the base, so such a sum leads to its total instead of equalling it. */
export const totalSign = ({ parts }: Sum): string =>
  parts.every(({ operation }) => operation === 'add') ? '=' : '→';

/** "Chance: 8 (melee) − 1 (armour) − 3 (parried) = 4" */
export function sumLine(t: Translator, sum: Sum, names?: Names): string {
  const parts = sum.parts.map((part, index) => {
    const notes = [part.label, part.standIn && 'source.stand-in', part.waived && 'waived'] as const;
    const label = notes.flatMap((note) => (note ? t.text(note, names) : [])).join(', ');
    const separator = index === 0 ? '' : part.operation === 'add' || part.operation === 'times' ? ' ' : ', ';
    return `${separator}${partFigure(t, part, index)} (${label})`;
  });
  const total = parts.length > 1 ? ` ${totalSign(sum)} ${t.number(sum.total)}` : '';
  return `${t.text(`sum.${sum.purpose}`)}: ${parts.join('')}${total}`;
}

/** Each game words the messages `harm.taken` and `harm.healed` in its own unit. */
export const harmLine = (t: Translator, harm: number): string =>
  t.message(harm < 0 ? 'harm.healed' : 'harm.taken', { count: Math.abs(harm) });

/** An event as plain text: its sentence, then a line for each number that it explains. */
export function eventLines(t: Translator, event: GameEvent, names?: Names): [string, ...string[]] {
  const sentence = [
    t.text(eventText(event), names),
    event.roll && `[${event.roll.faces.join(', ')}]`,
    event.harm !== undefined && `(${harmLine(t, event.harm)})`,
    event.standIn && `(${t.text('source.stand-in')})`,
  ];
  return [sentence.filter(Boolean).join(' '), ...(event.sums ?? []).map((sum) => sumLine(t, sum, names))];
}
