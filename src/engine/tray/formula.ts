import { type DiceTerm, parseDiceTerms } from '../dice.ts';
import { LIMITS } from '../limits.ts';
import { say, type Text, words } from '../text.ts';

const MOST_TERMS = 10;

/** What the tray rolls, or why it can't. */
export type Formula = { readonly terms: readonly DiceTerm[] } | { readonly problem: Text };

export function readFormula(source: string): Formula {
  const terms = parseDiceTerms(source);
  const formula = words(source);
  if (!terms) return { problem: say('refusal.tray.unreadable', { formula }) };
  const kinds = terms.flatMap(({ value }) => (typeof value === 'number' ? [] : value));
  const count = kinds.reduce((sum, dice) => sum + dice.count, 0);
  if (count === 0 || kinds.some((dice) => dice.count === 0))
    return { problem: say('refusal.tray.no-dice', { formula }) };
  if (count > LIMITS.dice) return { problem: say('refusal.tray.too-many', { limit: LIMITS.dice }) };
  if (kinds.some(({ sides }) => sides < 2 || sides > LIMITS.sides))
    return { problem: say('refusal.tray.sides', { limit: LIMITS.sides }) };
  if (terms.some(({ value }) => typeof value === 'number' && value > LIMITS.number))
    return { problem: say('refusal.tray.too-large', { limit: LIMITS.number }) };
  if (terms.length > MOST_TERMS) return { problem: say('refusal.tray.too-long', { limit: MOST_TERMS }) };
  return { terms };
}

function termText({ value }: DiceTerm): Text {
  return typeof value === 'number'
    ? words(String(value))
    : say('tray.dice', { count: value.count, sides: value.sides });
}

/** As the reader's language writes it: 2d6, 2T6 or 2n6. */
export const formulaText = (terms: readonly DiceTerm[]): Text =>
  terms.reduce<Text>(
    (before, term, at) =>
      at === 0 && term.sign > 0
        ? termText(term)
        : say(term.sign > 0 ? 'tray.plus' : 'tray.minus', { before, term: termText(term) }),
    words(''),
  );
